/** Reads what the assembler and the linker said, and finds the line and the usual cause of each message. */

import { posix } from "node:path";
import { sortBy, uniqBy } from "es-toolkit/array";
import { escapeRegExp } from "es-toolkit/string";
import { z } from "zod";
import { withoutComments } from "./source.js";

const MESSAGE_MAX = 200;
const LINES_READ = 100;

/** Each has a plain sentence in the catalogs. */
const HINTS = [
  "64-bit-register",
  "32-bit-register",
  "only-32-bit",
  "only-64-bit",
  "narrow-address",
  "label-twice",
  "immediate",
  "global",
  "undefined",
  "no-libc",
  "twice",
  "far-label",
  "comment",
  "file",
  "instruction",
  "operands",
] as const;
type Hint = (typeof HINTS)[number];

const text = z.string().max(MESSAGE_MAX);

export const diagnosticSchema = z.object({
  /** The tool's own words. */
  message: text,
  isError: z.boolean(),
  place: z.object({ file: text, line: z.int(), text }).optional(),
  hint: z.enum(HINTS).optional(),
});
export type Diagnostic = z.infer<typeof diagnosticSchema>;

/** Text by path. */
export type Sources = ReadonlyMap<string, string>;

const PLACE = /^(?:\.\/)*(.+?):(\d+):(?:\d+:)?(?:\(\S+\):)? (.*)/;
const PROLOGUE =
  /Assembler messages:$|in function `.*':$|^compilation terminated|^In file included| Info: /;
const SYMBOL = /(?:undefined reference to `|cannot find entry symbol )([\w.$]+)/;

export const clipped = (line: string): string =>
  line
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MESSAGE_MAX)
    .replace(/\p{Cs}$/u, "");

const ONLY_32_BIT =
  /[`'](mov|mvn|add|sub|rsb|neg|ldrb?|strb?|cmp|and|orr|eor)(eq|ne|lt|le|gt|ge|lo|ls|hi|hs|cc|cs|mi|pl)'/i;
const ONLY_64_BIT = /`(ret|csel|cset|cbn?z|tbn?z|stp|ldp|madd|msub|b\.\w\w)\b/i;

function hintFor(message: string, line: string, is64Bit: boolean): Hint | undefined {
  const code = line.replace(/(\/\/|[@;]).*/, "");
  if (/undefined reference|undefined symbol (?![rxw]\d\d?\b)/.test(message)) return "undefined";
  if (/multiple definition/.test(message)) return "twice";
  if (/is already defined/.test(message)) return "label-twice";
  if (/file not found|can't open|No such file/.test(message)) return "file";
  if (!is64Bit && /\b[xw]\d\d?\b/i.test(code)) return "64-bit-register";
  if (is64Bit && /\br\d\d?\b|\b(push|pop|bx)\b/i.test(code)) return "32-bit-register";
  if ((is64Bit ? ONLY_32_BIT : ONLY_64_BIT).test(message))
    return is64Bit ? "only-32-bit" : "only-64-bit";
  if (is64Bit && /\[[^\]]*\bw\d\d?\s*\]|\[\s*w\d/i.test(code)) return "narrow-address";
  if (/invalid constant|immediate.*(out of range|cannot be moved)|bad immediate/.test(message))
    return "immediate";
  if (/OFFSET_IMM|different section/.test(message)) return "far-label";
  if ((is64Bit ? /[;@]/ : /;/).test(line)) return "comment";
  if (/bad instruction|unknown mnemonic/.test(message)) return "instruction";
  return /(operand|expected|shift|garbage).* -- `/.test(message) ? "operands" : undefined;
}

function firstLine(sources: Sources, pattern: RegExp): Diagnostic["place"] {
  for (const [file, source] of sources) {
    const lines = source.split("\n");
    const at = withoutComments(source)
      .split("\n")
      .findIndex((line) => pattern.test(line));
    if (at >= 0) return { file: clipped(file), line: at + 1, text: clipped(lines[at] ?? "") };
  }
  return undefined;
}

/** The linker has no line for a name in a literal pool, nor for a label that it cannot see. */
function aboutSymbol(said: Diagnostic, symbol: string, sources: Sources): Diagnostic {
  const name = `(?<![\\w.$])${escapeRegExp(symbol)}(?![\\w.$])`;
  const label = firstLine(sources, new RegExp(`${name}:`));
  if (label) return { ...said, place: label, hint: "global" };
  const place = said.place?.text.includes(symbol)
    ? said.place
    : firstLine(sources, new RegExp(name));
  return { ...said, place, hint: "undefined" };
}

function readLine(line: string, sources: Sources, is64Bit: boolean): Diagnostic {
  // A tool's own name and the library's files are the host's paths.
  const own = line.replace(/^(\/\S+: )+/, "").replace(/(?<![\w"`'])\/(usr|lib)\/\S*\//g, "");
  const [, path = "", number, rest = own.replace(/^\S*\(\S+\): |^\S+\.[so]: /i, "")] =
    PLACE.exec(own) ?? [];
  const file = posix.normalize(path);
  const source = sources.get(file)?.split("\n", Number(number))[Number(number) - 1];
  const message = clipped(
    rest.replace(/^((fatal )?error|warning): /i, "").replace(/\.\.\/\d+\.o:(\.\/)*/g, ""),
  );
  const isError = !/^warning: /i.test(rest);
  const place =
    source === undefined
      ? undefined
      : { file: clipped(file), line: Number(number), text: clipped(source) };
  const symbol = SYMBOL.exec(message)?.[1];
  if (symbol) return aboutSymbol({ message, isError, place }, symbol, sources);
  const hint = isError ? hintFor(message, place?.text ?? "", is64Bit) : undefined;
  return { message, isError, place, hint };
}

/** One for each line of source that the output is about, errors first. */
export function readDiagnostics(output: string, sources: Sources, is64Bit: boolean): Diagnostic[] {
  const lines = output.split("\n").filter((line) => line.trim() && !PROLOGUE.test(line));
  const all = lines.slice(0, LINES_READ).map((line) => readLine(line, sources, is64Bit));
  const errorsFirst = sortBy(all, [
    ({ isError }) => Number(!isError),
    ({ place }) => place?.file ?? "~",
    ({ place }) => place?.line,
  ]);
  return uniqBy(errorsFirst, ({ place, message }) =>
    place ? `${place.file}:${place.line}` : message,
  );
}
