/** What a player means by a name: a register, an alias that the source gives one, an address or a line. */

import { posix } from "node:path";
import { compact } from "es-toolkit/array";
import { bufferOf } from "../../core/schemas.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { partsOf } from "../../emulator/debug/register-names.js";
import type { SourceLine } from "../../emulator/elf/lines.js";
import { PAGE } from "../../emulator/layout.js";
import { withoutComments } from "../../toolchain/source.js";
import { sourceOf } from "./source.js";

const ALIAS =
  /^[ \t]*(\w+)[ \t]+\.req[ \t]+(\w+)|^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+(\w+)[ \t]*$|\bdefine\(`?(\w+)'?,[ \t]*`?(\w+)'?\)/gm;
const NAME = /\b[a-z_]\w*/gi;
const HAS_ALIASES = /\.(s|asm|m4|inc|h)$/i;

const textOf = (bytes: Uint8Array | undefined): string => (bytes ? String(bufferOf(bytes)) : "");

/** The line that is shown, or else `main`'s. */
const lineShown = ({ code, pc }: Inspector): SourceLine | undefined =>
  code.lineAt(pc) ?? code.lineAt(code.roots[0] ?? 0);

/** A name may be given again further down, so the last one above the line that is shown counts. */
function aliasesAt(inspector: Inspector): Map<string, string> {
  const { program } = inspector.process;
  const here = lineShown(inspector);
  const file = textOf(here && sourceOf(program, here).bytes);
  const others = [...(program.files.keys?.() ?? [])].filter((path) => HAS_ALIASES.test(path));
  const texts = [
    ...others.map((path) => textOf(program.files.get(path))),
    file,
    file.split("\n", here?.line).join("\n"),
  ];
  const found = withoutComments(texts.join("\n")).matchAll(ALIAS);
  return new Map([...found].map((match) => compact(match.slice(1)) as [string, string]));
}

function withoutAliases(inspector: Inspector, typed: string): string {
  const aliases = aliasesAt(inspector);
  return typed.replace(NAME, (name) => {
    // An alias may be of another alias.
    const chain = new Set([name]);
    for (const each of chain) chain.add(aliases.get(each) ?? each);
    const meant = [...chain].at(-1) as string;
    return chain.size > 1 && partsOf(inspector.architecture, meant).length > 0 ? `$${meant}` : name;
  });
}

export const addressMeant = (inspector: Inspector, typed: string): number | undefined =>
  inspector.addressOf(withoutAliases(inspector, typed));

/** The parts of the register. A label called `n` or `s1` comes first, and `$n` is always the flag. */
export function registerMeant(inspector: Inspector, typed: string): string[] {
  const name = withoutAliases(inspector, typed);
  if (inspector.code.hasLabel(name)) return [];
  return partsOf(inspector.architecture, name.replace(/^[$%]+|\.\w+$/g, ""));
}

/** A bare number is a line, unless the source is not that long. */
export function instructionMeant(inspector: Inspector, typed: string): number | undefined {
  const [, line] = /^(?:line )?(\d+)$/i.exec(typed) ?? [];
  const file = line && lineShown(inspector)?.path;
  const atLine = file
    ? inspector.code.addressOfLine(posix.basename(file), Number(line))
    : undefined;
  // No program lies in the first page.
  return atLine ?? (Number(line) < PAGE ? undefined : addressMeant(inspector, typed));
}
