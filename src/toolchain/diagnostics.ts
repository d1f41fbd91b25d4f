/** Reads what the assembler and the linker said, and finds the line and the usual cause of each message. */

import { posix } from "node:path";
import { sortBy, uniqBy } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { escapeRegExp } from "es-toolkit/string";
import { z } from "zod";
import {
  asPlace,
  clipped,
  firstLine,
  type Line,
  linesOf,
  MESSAGE_MAX,
  type Sources,
} from "./lines.js";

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
  "no-main",
  "local-label",
  "unaligned",
  "semicolon",
  "directive",
  "address",
] as const;
type Hint = (typeof HINTS)[number];

const text = z.string().max(MESSAGE_MAX);

export const diagnosticSchema = z.object({
  /** The tool's own words. A finding of ours has only its hint. */
  message: text,
  isError: z.boolean(),
  place: z.object({ file: text, line: z.int(), text }).optional(),
  hint: z.enum(HINTS).optional(),
});
export type Diagnostic = z.infer<typeof diagnosticSchema>;

const PLACE = /^(?:\.\/)*(.+?):(\d+):(?:\d+:)?(?:\(\S+\):)? (.*)/;
const PROLOGUE =
  /Assembler messages:$|[iI]n function [`'].*':$|^compilation terminated|^In file included| Info: /;
const SYMBOL = /(?:undefined reference to `|cannot find entry symbol )([\w.$]+)/;

const ONLY_32_BIT =
  /[`'](mov|mvn|add|sub|rsb|neg|ldrb?|strb?|cmp|and|orr|eor)(eq|ne|lt|le|gt|ge|lo|ls|hi|hs|cc|cs|mi|pl)'/i;
const ONLY_64_BIT = /`(ret|csel|cset|cbn?z|tbn?z|stp|ldp|madd|msub|b\.\w\w)\b/i;

function hintFor(message: string, line: string, is64Bit: boolean): Hint | undefined {
  const code = line.replace(/(\/\/|[@;]).*/, "");
  if (/undefined reference|undefined symbol (?![rxw]\d\d?\b)/.test(message)) return "undefined";
  if (/backward ref to unknown label/.test(message)) return "local-label";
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
  if (/misaligned branch destination/.test(message)) return "unaligned";
  if (/requires a # prefix/.test(message)) return "address";
  if (/unknown pseudo-op/.test(message)) return "directive";
  if (/OFFSET_IMM|different section/.test(message)) return "far-label";
  if ((is64Bit ? /[;@]/ : /;/).test(line)) return "comment";
  if (/bad instruction|unknown mnemonic/.test(message)) return "instruction";
  return /(operand|expected|shift|garbage|bad arguments).* -- `/.test(message)
    ? "operands"
    : undefined;
}

/** The linker has no line for a name in a literal pool, nor for a label that it cannot see. */
function aboutSymbol(said: Diagnostic, symbol: string, lines: readonly Line[]): Diagnostic {
  const name = `(?<![\\w.$])${escapeRegExp(symbol)}(?![\\w.$])`;
  const label = firstLine(lines, new RegExp(`${name}:`));
  if (label) return { ...said, place: label, hint: "global" };
  if (symbol === "main")
    return {
      ...said,
      place: firstLine(lines, /\b_*(main|start):/i) ?? firstLine(lines, /\bbl\b/i),
      hint: "no-main",
    };
  const place = said.place?.text.includes(symbol) ? said.place : firstLine(lines, new RegExp(name));
  return { ...said, place, hint: "undefined" };
}

/** For the messages that name no line, or a line that is not to blame. */
function withTruePlace(said: Diagnostic, lines: readonly Line[]): Diagnostic | undefined {
  const symbol = SYMBOL.exec(said.message)?.[1];
  if (symbol) return aboutSymbol(said, symbol, lines);
  const [, label] = /local label `"(\d+)"/.exec(said.message) ?? [];
  if (label) return { ...said, place: lastUse(lines, label), hint: "local-label" };
  return undefined;
}

/** An earlier `1f` may have its label, but the last has none. */
const lastUse = (lines: readonly Line[], label: string): Diagnostic["place"] =>
  firstLine(lines.toReversed(), new RegExp(`\\b${label}f\\b`));

function readLine(line: string, lines: () => readonly Line[], is64Bit: boolean): Diagnostic {
  // A tool's own name and the library's files are the host's paths.
  const own = line
    .replace(/^\S*\/m4:|^(\/\S+: )+/, "")
    .replace(/(?<![\w"`'])\/(usr|lib)\/\S*\//g, "");
  const [, path = "", number, rest = own.replace(/^\S*\(\S+\): |^\S+\.[so]: /i, "")] =
    PLACE.exec(own) ?? [];
  const file = posix.normalize(path);
  const place = asPlace(lines().find((each) => each.line === Number(number) && each.file === file));
  const message = clipped(
    rest.replace(/^((fatal )?error|warning): /i, "").replace(/\.\.\/\d+\.o:(\.\/)*/g, ""),
  );
  const isError = !/^warning: /i.test(rest);
  const hint = isError ? hintFor(message, place?.text ?? "", is64Bit) : undefined;
  return withTruePlace({ message, isError, place }, lines()) ?? { message, isError, place, hint };
}

/** One for each line of source that the output is about, errors first. */
export function readDiagnostics(output: string, sources: Sources, is64Bit: boolean): Diagnostic[] {
  const text = once(() => linesOf(sources));
  const lines = output.split("\n").filter((line) => line.trim() && !PROLOGUE.test(line));
  const all = lines.map((line) => readLine(line, text, is64Bit));
  const errorsFirst = sortBy(all, [
    ({ isError }) => Number(!isError),
    ({ place }) => place?.file ?? "~",
    ({ place }) => place?.line,
  ]);
  return uniqBy(errorsFirst, ({ place, message }) =>
    place ? `${place.file}:${place.line}` : message,
  );
}
