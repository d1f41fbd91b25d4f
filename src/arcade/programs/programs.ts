import { promisify } from "node:util";
import { deflate, inflate } from "node:zlib";
import AsyncLock from "async-lock";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { MiB } from "../../emulator/limits.js";
import { type PackedProgram, unpackProgram } from "../../emulator/program.js";
import { unlessDamaged } from "../../store/errors.js";
import { MISSING } from "../../store/record.js";
import type { Store } from "../../store/store.js";
import { DAY, HOUR } from "../calendar.js";
import { keys } from "../keys.js";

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
    sizeCalculation: ({ packed, executable }) =>
      packed.buffer.byteLength + executable.file.bytes.length,
  });
  private readonly hashOfSource = new LRUCache<string, string>({ max: 10_000 });
  private readonly renewedAt = new LRUCache<string, number>({ max: 10_000 });
  /** When many games want one program at once, the first does the work for all. */
  private readonly queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(
    private readonly store: Store,
    installed: readonly PackedProgram[],
  ) {
    this.installed = new Map(installed.map((program) => [program.hash, program]));
  }

  /** Call this before saving the first record that names the program, which may have been erased. */
  async keep(program: PackedProgram): Promise<void> {
    if ((await this.store.version(keys.program(program.hash))) === MISSING)
      this.renewedAt.delete(program.hash);
    return this.renew(program);
  }

  /** And this before saving a later one. */
  async renew(program: PackedProgram): Promise<void> {
    const { hash } = program;
    if (!this.installed.has(hash)) this.loaded.set(hash, program);
    const isDue = (): boolean => Date.now() - (this.renewedAt.get(hash) ?? 0) >= HOUR;
    if (!isDue()) return;
    return this.queues.acquire(hash, async () => {
      if (!isDue()) return;
      const now = Date.now();
      const text = await programToText(program);
      await this.store.transact((writing) => writing.put(keys.program(hash), text, now + KEPT_FOR));
      this.renewedAt.set(hash, now);
    });
  }

  /** Undefined if the store has lost it. */
  async find(hash: string): Promise<PackedProgram | undefined> {
    const known = (): PackedProgram | undefined =>
      this.installed.get(hash) ?? this.loaded.get(hash);
    return known() ?? this.queues.acquire(hash, () => known() ?? this.load(hash));
  }

  /** Packs a program, unless the one from this source is at hand. A source's name is never reused. */
  from(
    source: string,
    pack: () => Promise<PackedProgram | undefined>,
  ): Promise<PackedProgram | undefined> {
    return this.queues.acquire(source, async () => {
      const program = this.loaded.get(this.hashOfSource.get(source) ?? "") ?? (await pack());
      if (!program) return undefined;
      this.hashOfSource.set(source, program.hash);
      this.loaded.set(program.hash, program);
      return program;
    });
  }

  private async load(hash: string): Promise<PackedProgram | undefined> {
    const text = await unlessDamaged(this.store.get(z.string(), keys.program(hash)));
    const program = text ? await programFromText(text).catch(() => undefined) : undefined;
    if (program?.hash !== hash) return undefined;
    this.loaded.set(hash, program);
    return program;
  }
}
