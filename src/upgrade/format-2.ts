/** How each record of format 2 that has since changed becomes one of format 3. */

import { z } from "zod";
import { ENGLISH } from "../core/languages.js";
import type { PackedProgram } from "../emulator/program.js";
import { MANIFEST } from "../features/cartridges/manifest.js";
import { describeUpload } from "../features/cartridges/read-upload.js";
import { type SkipReason, skippedSchema } from "../features/wordlists/fault.js";
import { SERVER_THEME } from "../features/wordlists/shipped.js";
import { surveyWords } from "../features/wordlists/survey.js";
import { wordListSchema } from "../features/wordlists/word-list.js";
import { chunksIn, putChunk } from "../programs/chunks.js";
import { decompressProgram } from "../programs/compression.js";
import { claim, editLedger } from "../programs/quota.js";
import { step } from "./step.js";

/** A manifest could have its author's notes under `buttons` and `debug`. */
function withoutNotes(program: PackedProgram): PackedProgram {
  const manifest = JSON.parse(new TextDecoder().decode(program.files.get(MANIFEST)));
  const buttons = Array.isArray(manifest.buttons) ? manifest.buttons : [];
  const text = JSON.stringify({ ...manifest, buttons, debug: false });
  return { ...program, files: new Map([[MANIFEST, Buffer.from(text)]]) };
}

/** An upload was one record, which held its whole program. One that does not unpack stays as damaged. */
const uploads = step({
  prefix: "cartridge:",
  schema: z.string(),
  atOnce: 1,
  async convert(text, { transaction, venue, id: name }) {
    const program = await decompressProgram(text);
    if (!program) return;
    const { hash, packed } = program;
    for (const index of chunksIn(packed.length)) await putChunk(transaction, venue, program, index);
    await editLedger(transaction, venue, ({ claims, files }) => {
      claims[`upload:${name}`] = { bytes: 0, files: hash };
      files[hash] = packed.length;
    });
    return { ...describeUpload(withoutNotes(program)).launch, files: hash };
  },
});

const uploadLists = step({
  prefix: "cartridges:",
  schema: z.array(z.looseObject({})),
  atOnce: 10,
  convert: (all) => all.map((each) => ({ debug: false, ...each })),
});

/** Format 1 stored reasons as sentences, and had only English lists. */
const REASONS: Readonly<Record<string, SkipReason>> = {
  "a duplicate": "duplicate",
  "shorter than 2 letters": "short",
  "more than one word": "phrase",
  "a character that is no letter from A to Z": "accent",
  "longer than 20 letters": "twenty",
};

const wordLists = step({
  prefix: "words:",
  schema: wordListSchema.extend({
    language: z.string().default(ENGLISH),
    skipped: z.array(
      skippedSchema.extend({ reason: z.string().transform((reason) => REASONS[reason] ?? reason) }),
    ),
  }),
  atOnce: 1,
  async convert(list, { transaction, venue, id }) {
    const bytes = Buffer.byteLength(list.words);
    await claim(transaction, venue, `list:${id || SERVER_THEME}`, { bytes });
    return { ...list, survey: surveyWords(list.words, list.language) };
  },
});

const waitingLists = step({
  prefix: "upload:",
  schema: z.looseObject({ text: z.string() }),
  atOnce: 1,
  writes: 3,
  convert: ({ text, ...waiting }) => ({ ...waiting, file: Buffer.from(text).toString("base64") }),
});

const runs = step({
  prefix: "debug:",
  schema: z.looseObject({ standing: z.unknown() }),
  atOnce: 10,
  writes: 3,
  convert: ({ standing, ...run }) => ({ ...run, state: standing }),
});

export const FROM_FORMAT_2 = [uploads, uploadLists, wordLists, waitingLists, runs];
