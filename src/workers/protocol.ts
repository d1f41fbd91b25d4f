/** What the bot and a worker say to each other. */

import type { Readable, Writable } from "node:stream";
import { decode, encode } from "@msgpack/msgpack";
import { z } from "zod";
import type { EngineName } from "../emulator/engine.js";
import { MEMORY_MAX, MiB } from "../emulator/limits.js";
import { failureSchema } from "./failure.js";
import type { Jail } from "./jail/jail.js";
import type { Toolchains } from "./jail/workshop.js";

const MESSAGE_MAX = MEMORY_MAX + 4 * MiB;
const LENGTH_BYTES = 4;
/** The longest text is a word list's. Anything longer travels as bytes, which cost nothing to decode. */
const DECODING_LIMITS = { maxArrayLength: 1000, maxMapLength: 100, maxStrLength: 8 * MiB };
/** A worker's command line. */
export interface Setup {
  readonly engine: EngineName;
  readonly library?: string;
  /** For its tools. */
  readonly jail?: Jail;
  readonly toolchains?: Toolchains;
}

/** A worker runs one job at a time. */
export interface StartJob {
  readonly kind: "run";
  readonly job: string;
  readonly input: unknown;
  /** A program, and then its libraries. The bytes are left out if the previous job had them too. */
  readonly programs: readonly { readonly hash: string; readonly packed?: Uint8Array }[];
  readonly turnCpuMs: number;
}

export type Order = StartJob | { readonly kind: "cancel" };

export const replySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("done"), result: z.unknown() }),
  z.object({ kind: z.enum(["ready", "cancelled"]) }),
  z.object({ kind: z.literal("failed"), failure: failureSchema }),
]);
export type Reply = z.infer<typeof replySchema>;

export function send(stream: Writable, message: Order | Reply): void {
  const bytes = encode(message, { ignoreUndefined: true });
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  stream.write(length);
  stream.write(bytes);
}

/** Node's IPC channel is not used: it parses messages of any size, and throws uncatchable errors. */
export async function* receive(stream: Readable): AsyncGenerator<unknown> {
  // Each chunk is copied as it comes, so that a large message never stops the bot for long.
  let [part, held, isBody] = [Buffer.alloc(LENGTH_BYTES), 0, false];
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    for (let from = 0; from < chunk.length; ) {
      const copied = chunk.copy(part, held, from);
      [from, held] = [from + copied, held + copied];
      if (held < part.length) break;
      if (isBody) yield decode(part, DECODING_LIMITS);
      const wanted = isBody ? LENGTH_BYTES : part.readUInt32LE();
      if (wanted > MESSAGE_MAX) throw new Error("A message is too long.");
      [part, held, isBody] = [Buffer.allocUnsafe(wanted), 0, !isBody];
    }
  }
}
