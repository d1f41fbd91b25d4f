/** Finds the assembly in a chat message. */

import { maxBy } from "es-toolkit/array";

const BLOCK = /```(?:[\w+-]*[^\S\n]*\n)?(.*?)```/gs;
const INLINE = /`+([^`]+)`+/g;
/** A directive, or a mnemonic with a register after it. */
const STATEMENT =
  /^\s*([\w.$]+:\s*)?(\.[a-z]{2}|[a-z][\w.]*[ \t]+\{?([rxwsd]\d\d?|sp|lr|fp|ip)\b|(svc|swi)\b|(ret|nop)\s*$)/i;

const statementsIn = (text: string): number =>
  text.split("\n").filter((line) => STATEMENT.test(line.slice(0, 200))).length;

/** The code block that looks most like assembly, or else the inline code that does. */
export function codeIn(message: string): string | undefined {
  const text = message.replace(/\r\n?/g, "\n");
  const found = (pattern: RegExp, within: string): string[] =>
    [...within.matchAll(pattern)].map(([, code = ""]) => code);
  const block = maxBy(found(BLOCK, text), statementsIn);
  const inline = found(INLINE, text.replace(BLOCK, "")).filter(statementsIn).join("\n");
  return (block && statementsIn(block) > 0 ? block : inline) || block;
}
