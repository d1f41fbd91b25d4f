import { promisify } from "node:util";
import { deflate, inflate } from "node:zlib";
import { MiB } from "../emulator/limits.js";
import { type PackedProgram, unpackProgram } from "../emulator/program.js";

const PROGRAM_MAX = 32 * MiB;

/** As text for a record or a proof. zlib works off the event loop. */
export async function compress(bytes: Uint8Array): Promise<string> {
  return (await promisify(deflate)(bytes)).toString("base64");
}

export function decompress(text: string): Promise<Buffer> {
  return promisify(inflate)(Buffer.from(text, "base64"), { maxOutputLength: PROGRAM_MAX });
}

/** Undefined if the text is damaged, or holds no program. */
export function decompressProgram(text: string): Promise<PackedProgram | undefined> {
  return decompress(text)
    .then(unpackProgram)
    .catch(() => undefined);
}
