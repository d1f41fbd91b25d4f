import { promisify } from "node:util";
import { deflate, inflate } from "node:zlib";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { MiB } from "../emulator/limits.js";
import { type PackedProgram, unpackProgram } from "../emulator/program.js";
import { DAY, HOUR } from "./calendar.js";
import { keys } from "./keys.js";
import { isDamaged } from "./store/errors.js";
import type { Store } from "./store/store.js";

/** Longer than a game waits or a proof is kept, so whatever names a program finds it. */
const KEPT_FOR = 45 * DAY;
const PROGRAM_MAX = 32 * MiB;
const CACHE_BYTES = 64 * MiB;

export async function programToText(program: PackedProgram): Promise<string> {
  return (await promisify(deflate)(program.packed)).toString("base64");
}

export async function programFromText(text: string): Promise<PackedProgram> {
  const options = { maxOutputLength: PROGRAM_MAX };
  return unpackProgram(await promisify(inflate)(Buffer.from(text, "base64"), options));
}

/** Keeps each program once, by its hash, for as long as it is being played. */
export class Programs {
  private readonly installed: ReadonlyMap<string, PackedProgram>;
  private readonly loaded = new LRUCache<string, PackedProgram>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (program) => program.packed.length,
  });
  private readonly renewedAt = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    private readonly store: Store,
    installed: readonly PackedProgram[],
  ) {
    this.installed = new Map(installed.map((program) => [program.hash, program]));
  }

  /** Call this before saving a record that names the program. */
  async keep(program: PackedProgram): Promise<void> {
    const now = Date.now();
    if (now - (this.renewedAt.get(program.hash) ?? 0) < HOUR) return;
    const data = await programToText(program);
    await this.store.write({ key: keys.program(program.hash), data, expiresAt: now + KEPT_FOR });
    this.renewedAt.set(program.hash, now);
  }

  /** Undefined if the store has lost it. */
  async find(hash: string): Promise<PackedProgram | undefined> {
    const known = this.installed.get(hash) ?? this.loaded.get(hash);
    if (known) return known;
    const text = await this.store.get(z.string(), keys.program(hash)).catch((error) => {
      if (isDamaged(error)) return undefined;
      throw error;
    });
    const program = text ? await programFromText(text).catch(() => undefined) : undefined;
    if (program?.hash !== hash) return undefined;
    this.loaded.set(hash, program);
    return program;
  }
}
