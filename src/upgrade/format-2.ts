/** How each record of format 2 that has since changed becomes one of format 3. */
import { z } from "zod";
import { describeUpload } from "../features/cartridges/read-upload.js";
import { SERVER_THEME } from "../features/hangman/launch.js";
import { surveyWords } from "../features/hangman/program.js";
import { claimForGame } from "../features/play/sessions/claims.js";
import { sessionSchema } from "../features/play/sessions/session.js";
import { wordListSchema } from "../features/wordlists/word-list.js";
import { decompressProgram } from "../programs/compression.js";
import { claim, editLedger } from "../programs/quota.js";
import { chunksIn, putChunk } from "../programs/upload-files.js";
import { step } from "./step.js";

/** An upload was one record, which held its whole program. One that does not unpack stays as damaged. */
const uploads = step({
  prefix: "cartridge:",
  schema: z.string(),
  atOnce: 1,
  async convert(transaction, key, text) {
    const [, venue = "", name] = key.split(":");
    const program = await decompressProgram(text);
    if (!program) return;
    const { hash, packed } = program;
    for (const index of chunksIn(packed.length)) await putChunk(transaction, venue, program, index);
    await editLedger(transaction, venue, ({ claims, files }) => {
      claims[`upload:${name}`] = { bytes: 0, files: hash };
      files[hash] = packed.length;
    });
    transaction.put(key, { ...describeUpload(program).launch, files: hash });
  },
});

const wordLists = step({
  prefix: "words:",
  schema: wordListSchema,
  atOnce: 1,
  async convert(transaction, key, list) {
    const [, venue = "", name = SERVER_THEME] = key.split(":");
    await claim(transaction, venue, `list:${name}`, { bytes: Buffer.byteLength(list.words) });
    transaction.put(key, { ...list, survey: surveyWords(list.words, list.language) });
  },
});

const runningCartridges = step({
  prefix: "game:",
  suffix: ":cartridge",
  schema: sessionSchema,
  atOnce: 1,
  async convert(transaction, key, session, expiresAt) {
    await claimForGame(transaction, key.split(":")[1] ?? "", undefined, session);
    transaction.put(key, session, expiresAt);
  },
});

const waitingLists = step({
  prefix: "upload:",
  schema: z.looseObject({ text: z.string() }),
  atOnce: 1,
  convert: (transaction, key, { text, ...waiting }, expiresAt) =>
    transaction.put(key, { ...waiting, file: Buffer.from(text).toString("base64") }, expiresAt),
});

/** It writes format 3, which has a step of its own for runs. */
const runs = step({
  prefix: "debug:",
  schema: z.looseObject({ standing: z.unknown() }),
  atOnce: 10,
  convert: (transaction, key, { standing, ...run }, expiresAt) =>
    transaction.put(key, { ...run, state: standing }, expiresAt, 3),
});

export const FROM_FORMAT_2 = [uploads, wordLists, runningCartridges, waitingLists, runs];
