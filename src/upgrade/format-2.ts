/** How each record of format 2 that has since changed becomes one of format 3. */
import { z } from "zod";
import { claimForGame } from "../arcade/cartridges/claims.js";
import { sessionSchema } from "../arcade/sessions/session.js";
import { claim, editLedger } from "../arcade/storage/quota.js";
import { chunksIn, putChunk } from "../arcade/storage/upload-files.js";
import { describeUpload } from "../games/cartridges/upload.js";
import { decompressProgram } from "../games/compression.js";
import { SERVER_THEME } from "../games/hangman-launch.js";
import { surveyWords } from "../games/hangman-program.js";
import { wordListSchema } from "../games/words/word-list.js";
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

const runs = step({
  prefix: "debug:",
  schema: z.looseObject({ standing: z.unknown() }),
  atOnce: 10,
  convert: (transaction, key, { standing, ...run }, expiresAt) =>
    transaction.put(key, { ...run, state: standing }, expiresAt),
});

export const FROM_FORMAT_2 = [uploads, wordLists, runningCartridges, waitingLists, runs];
