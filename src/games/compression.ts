import { promisify } from "node:util";
import { deflate, inflate } from "node:zlib";
import { MiB } from "../emulator/limits.js";

const PROGRAM_MAX = 32 * MiB;

/** As text for a record or a proof. zlib works off the event loop. */
export async function compress(bytes: Uint8Array): Promise<string> {
  return (await promisify(deflate)(bytes)).toString("base64");
}

export function decompress(text: string): Promise<Buffer> {
  return promisify(inflate)(Buffer.from(text, "base64"), { maxOutputLength: PROGRAM_MAX });
}
