import { z } from "zod";
import { plainLetters } from "./game.js";

const EXAMPLES_MAX = 3;
const EXAMPLE_LENGTH = 30;

export const wordListSchema = z.object({
  /** One a line, as the program reads them. */
  words: z.string().min(1),
  count: z.int(),
  skipped: z.array(
    z.object({
      reason: z.string(),
      count: z.int(),
      examples: z.array(z.object({ line: z.int(), text: z.string() })),
    }),
  ),
});
export type WordList = z.infer<typeof wordListSchema>;
export type Skipped = WordList["skipped"][number];

export type WordListFault =
  | { readonly kind: "not UTF-8" }
  | { readonly kind: "no words"; readonly skipped: readonly Skipped[] };

/** Why the list cannot be used, and what to do. */
export function describeFault(fault: WordListFault): string {
  if (fault.kind === "not UTF-8")
    return "The file is not UTF-8 text. Save it as UTF-8 and try again.";
  const causes = fault.skipped.map(({ count, reason }) => ` ${count} skipped: ${reason}.`);
  return `The file holds no word of 2 to 20 letters.${causes.join("")} Put one word on each line, or commas between them.`;
}

export class WordListError extends Error {
  constructor(readonly fault: WordListFault) {
    super(describeFault(fault));
  }
}

function reasonToSkip(word: string, accepted: ReadonlySet<string>): string | undefined {
  if (/\s/.test(word)) return "more than one word";
  if (/[^a-z]/.test(word)) return "a character that is no letter from A to Z";
  if (word.length < 2) return "shorter than 2 letters";
  if (word.length > 20) return "longer than 20 letters";
  return accepted.has(word) ? "a duplicate" : undefined;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new WordListError({ kind: "not UTF-8" });
  }
}

/** As in `2 skipped, a duplicate: "cat" (line 3), "dog" (line 9)`. */
export function describeSkipped(
  { reason, count, examples }: Skipped,
  quote: (text: string) => string = JSON.stringify,
): string {
  const shown = examples.map(({ line, text }) => `${quote(text)} (line ${line})`).join(", ");
  return `${count} skipped, ${reason}: ${shown}${count > examples.length ? ", …" : ""}`;
}

/** Reads a list as people save one, into the plain form that Hangman deals from evenly. */
export function readWordList(bytes: Uint8Array): WordList {
  const accepted = new Set<string>();
  const skipped = new Map<string, Skipped>();
  for (const [index, line] of decode(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    for (const cell of line.split(/[,;\t]/)) {
      // Spreadsheets may put a cell in quotes.
      const text = cell.trim().replace(/^"(.*)"$/, "$1");
      const word = plainLetters(text);
      if (word === "") continue;
      const reason = reasonToSkip(word, accepted);
      if (!reason) {
        accepted.add(word);
        continue;
      }
      const group = skipped.get(reason) ?? { reason, count: 0, examples: [] };
      skipped.set(reason, group);
      if (group.count++ < EXAMPLES_MAX) {
        const [start = ""] = text.match(new RegExp(`^.{0,${EXAMPLE_LENGTH}}`, "u")) ?? [];
        group.examples.push({ line: index + 1, text: start });
      }
    }
  }
  if (accepted.size === 0) {
    throw new WordListError({ kind: "no words", skipped: [...skipped.values()] });
  }
  const words = `${[...accepted].join("\n")}\n`;
  return { words, count: accepted.size, skipped: [...skipped.values()] };
}
