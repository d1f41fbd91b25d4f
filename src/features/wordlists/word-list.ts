/** Turns a list as people write one into the plain form from which Hangman picks uniformly. */

import { maxBy } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import { shortened, singleLine } from "../../core/text.js";
import { alphabetOf } from "./alphabet.js";
import { ENTRY_MAX, LETTERS_MIN, lettersOf, type Script, scriptOf, tidyEntry } from "./entry.js";
import { type Skipped, type SkipReason, skippedSchema, WordListError } from "./fault.js";
import { type Item, itemsOf } from "./items.js";
import { type Headings, type Layout, NUMBER } from "./layout.js";
import { filled, type Sheet } from "./sheet.js";
import { surveySchema } from "./survey.js";

const CLUE_MAX = 200;
/** Longer text is not worth tidying, and is reported by its start. */
const ITEM_MAX = 200;
const LIST_MARK = /^(?:\(?\p{L}\) +|[-*+–—•◦▪·●○■\uf0b7] *)/u;
/** `'''` is a code fence, after `tidyEntry` has turned its backticks into apostrophes. */
const COMMENT = /^#|^'''|^\/\/|:\/\/|:$/;
const BOLD = /\*\*(.+?)\*\*/g;
const QUOTED = /^\[?\s*["“„«'‘]\s*([^"“”„«»]*?)\s*["”“»'’]\s*\]?$/su;
const UNPLAYABLE: readonly SkipReason[] = ["character", "script", "rare", "short", "long"];

export const wordListSchema = z.object({
  /** One a line, as the program reads them: the entry, and perhaps a tab and its clue. */
  words: z.string().min(1),
  count: z.int(),
  language: z.string(),
  /** The header that decided the layout, and its line. */
  header: z.object({ line: z.int(), text: z.string() }).optional(),
  skipped: z.array(skippedSchema),
});
export type WordList = z.infer<typeof wordListSchema>;

export const serverListSchema = wordListSchema.extend({ survey: surveySchema });
export type ServerList = z.infer<typeof serverListSchema>;

interface Candidate {
  readonly item: Item;
  readonly entry: string;
  readonly letters: string;
  readonly script?: Script;
  reason?: SkipReason;
}

function judge(item: Item, language: string, dropsNumber = false): Candidate {
  if (item.reason) return { item, entry: "", letters: "", reason: item.reason };
  if (item.text.length > ITEM_MAX) return { item, entry: "", letters: "", reason: "long" };
  const text = dropsNumber ? item.text.trim().replace(NUMBER, "") : item.text.trim();
  const bare = text.replace(BOLD, "$1").replace(LIST_MARK, "").replace(QUOTED, "$1");
  const entry = tidyEntry(bare, language);
  const letters = lettersOf(entry);
  const script = scriptOf(letters);
  const skip = (reason: SkipReason): Candidate => ({ item, entry, letters, reason });
  if (COMMENT.test(entry)) return skip("comment");
  if (!script && letters) return skip(/\P{L}/u.test(letters) ? "character" : "script");
  if (letters.length < LETTERS_MIN) return skip("short");
  return entry.length > ENTRY_MAX ? skip("long") : { item, entry, letters, script };
}

/** Real lists hold strays from other scripts, and the odd loanword with a letter of its own. */
function skipStrays(candidates: readonly Candidate[], language: string): void {
  const playable = candidates.filter(({ reason }) => !reason);
  const scripts = [...new Set(playable.map(({ script }) => script))];
  const main = maxBy(scripts, (each) => sumBy(playable, ({ script }) => Number(script === each)));
  const inScript = playable.filter(({ script }) => script === main);
  const { ways } = alphabetOf(inScript.map(({ letters }) => letters).join(""), language);
  const stray = new RegExp(`[^${[...ways].join("")}]`);
  for (const candidate of playable) {
    if (candidate.script !== main) candidate.reason = "script";
    else if (stray.test(candidate.letters)) candidate.reason = "rare";
  }
}

function lineFor({ entry, item: { clue: written = "" } }: Candidate): string {
  const clue = written && shortened(singleLine(written).replace(/\s+/g, " ").trim(), CLUE_MAX);
  return clue ? `${entry}\t${clue}\n` : `${entry}\n`;
}

/** The list may be empty. Every skipped entry is among the examples of its reason. */
export function readWordList(
  sheet: Sheet,
  layout: Layout,
  language: string,
  headings: Headings,
): WordList {
  const candidates = itemsOf(sheet, layout, headings).map((item) =>
    judge(item, language, layout.dropsNumbers),
  );
  skipStrays(candidates, language);
  const accepted = new Map<string, string>();
  const groups = new Map<SkipReason, Skipped>();
  for (const candidate of candidates) {
    const { entry, item, reason = accepted.has(entry) ? "duplicate" : undefined } = candidate;
    if (!reason) {
      accepted.set(entry, lineFor(candidate));
      continue;
    }
    const group = groups.get(reason) ?? { reason, count: 0, examples: [] };
    groups.set(reason, group);
    group.count = group.examples.push({ line: item.line, text: shortened(item.text, ITEM_MAX) });
  }
  const header = sheet.rows[layout.skip - 1];
  return {
    words: [...accepted.values()].join(""),
    count: accepted.size,
    language,
    header: header && { line: header.line, text: shortened(filled(header).join(", "), ITEM_MAX) },
    skipped: [...groups.values()],
  };
}

export function checkHasWords({ count, skipped }: WordList): void {
  if (count === 0) throw new WordListError({ kind: "no words", count, skipped });
}

/** Throws if most of the file cannot be played. What its layout drops is no loss, nor is a duplicate. */
export function checkNotScrap(list: WordList): void {
  checkHasWords(list);
  const { count, skipped } = list;
  const lost = skipped.filter(({ reason }) => UNPLAYABLE.includes(reason));
  if (sumBy(lost, (group) => group.count) > count)
    throw new WordListError({ kind: "scrap", count, skipped });
}
