/** What the bot and a worker say to each other. A worker may have been taken over, so its part is checked. */
import type { Readable, Writable } from "node:stream";
import { decode, encode } from "@msgpack/msgpack";
import { z } from "zod";
import type { Input } from "../emulator/keyboard.js";
import { MEMORY_MAX, MiB } from "../emulator/limits.js";
import { stateSchema } from "../games/cartridges/cartridge.js";
import type { Screen } from "../games/cartridges/screen.js";
import { type DebugJob, debuggedSchema } from "../games/debugger/job.js";

const MESSAGE_MAX = MEMORY_MAX + 4 * MiB;
const LENGTH_BYTES = 4;
export const REPORT_MAX = 2000;
export const HEARTBEAT_MS = 500;

/** One turn: a program's first, or one more of a saved process. */
export type TurnJob =
  | { readonly argv: readonly string[]; readonly seed: Uint8Array }
  | { readonly process: Uint8Array; readonly screen: Screen; readonly input: Input };

export type Job = TurnJob | DebugJob;

export interface Order {
  /** Left out when it is the last order's. */
  readonly program?: Uint8Array;
  readonly job: Job;
}

const colors = z
  .string()
  .max(1000)
  .regex(/^([\da-f]{2})*$/);
const { screen } = stateSchema.shape;
const safeScreen = screen.extend({
  lines: screen.shape.lines.pipe(
    z.array(
      z
        .string()
        .max(1000)
        .regex(/^\P{Cc}*$/u),
    ),
  ),
  colors: screen.shape.colors.pipe(z.array(colors).optional()),
  pen: colors.length(2).optional(),
});

export const replySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("alive") }),
  z.object({ kind: z.literal("damaged") }),
  z.object({ kind: z.literal("engine failed"), cause: z.string().max(REPORT_MAX) }),
  z.object({
    kind: z.literal("played"),
    state: stateSchema.extend({ screen: safeScreen }),
    /** Only if the program is waiting for more. */
    process: z.instanceof(Uint8Array<ArrayBufferLike>).optional(),
    /** Why the emulator stopped it. */
    report: z.string().max(REPORT_MAX).optional(),
  }),
  debuggedSchema,
]);
export type Reply = z.infer<typeof replySchema>;
export type Outcome = Exclude<Reply, { kind: "alive" }>;

export function send(stream: Writable, message: Order | Reply): void {
  const bytes = encode(message, { ignoreUndefined: true });
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  stream.write(length);
  stream.write(bytes);
}

/** Node's own channel between processes would parse a message of any size, and throw where nothing can catch it. */
export async function* receive(stream: Readable): AsyncGenerator<unknown> {
  let [chunks, held, wanted, isBody] = [[] as Buffer[], 0, LENGTH_BYTES, false];
  for await (const chunk of stream) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= wanted) {
      const all = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      const part = all.subarray(0, wanted);
      [chunks, held] = [[all.subarray(wanted)], held - wanted];
      if (isBody)
        yield decode(part, { maxArrayLength: 1000, maxMapLength: 100, maxStrLength: MiB });
      [wanted, isBody] = [isBody ? LENGTH_BYTES : part.readUInt32LE(), !isBody];
      if (wanted > MESSAGE_MAX) throw new Error("A message is too long.");
    }
  }
}
