/** The operator's word list. With nobody to ask, a table that has no known heading is read cell by cell. */

import { compact } from "es-toolkit/array";
import { SetupError } from "../../core/errors.js";
import { readNamedFile } from "../../core/files.js";
import { ENGLISH } from "../../core/languages.js";
import { singleLine } from "../../core/text.js";
import { inEnglish } from "../../core/wording/translate.js";
import { MiB } from "../../emulator/limits.js";
import { shippedPath } from "../../shipped.js";
import { WordListError } from "./fault.js";
import { headings } from "./headings.js";
import { firstLayout } from "./items.js";
import type { Layout } from "./layout.js";
import { decode, readSheet } from "./sheet.js";
import { checkHasWords, readWordList } from "./word-list.js";
import { describeFault, describeHeader, describeSkipped } from "./wording.js";

/** A proof carries its dictionary, and has to fit an upload. */
const DICTIONARY_MAX = 8 * MiB;

export interface Dictionary {
  readonly words: string;
  readonly count: number;
  /** A sentence for each thing in the file that is not played. */
  readonly remarks: readonly string[];
}

export function readDictionary(
  path = shippedPath("dictionary.txt"),
  language = ENGLISH,
): Dictionary {
  try {
    const sheet = readSheet(decode(readNamedFile(path, DICTIONARY_MAX)));
    const first = firstLayout(sheet, headings());
    const isKnown = first.skip > 0 || first.word === "lines";
    const layout: Layout = isKnown ? first : { ...first, word: "cells" };
    const list = readWordList(sheet, layout, language, headings());
    checkHasWords(list);
    const { words, count, header, skipped } = list;
    const remarks = compact([
      !isKnown && "Every cell is taken for a word. A header such as Word,Clue would say otherwise.",
      !/^\D/m.test(words) &&
        "A number is part of its entry, unless they count 1, 2, 3 or each has a period.",
      header && describeHeader(inEnglish, header, singleLine),
      ...skipped.map((group) => describeSkipped(inEnglish, group, singleLine)),
    ]);
    return { words, count, remarks };
  } catch (error) {
    const cause =
      error instanceof WordListError
        ? describeFault(inEnglish, error.fault)
        : (error as Error).message;
    throw new SetupError(
      `The dictionary ${path} cannot be used: ${cause}\nMend the file, or unset ARMCADE_DICTIONARY for the shipped words.`,
    );
  }
}
