import AsyncLock from "async-lock";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DAY, HOUR } from "../core/calendar.js";
import { keys } from "../core/keys.js";
import { MiB } from "../emulator/limits.js";
import type { PackedProgram } from "../emulator/program.js";
import { unlessDamaged } from "../store/errors.js";
import { MISSING, UNVERSIONED } from "../store/record.js";
import type { Store } from "../store/store.js";
import { compress, decompressProgram } from "./compression.js";

/** From its last use. A daily's proof, which is kept the longest, lasts 32 days and an hour. */
export const PROGRAM_KEPT_FOR = 33 * DAY;
const CACHE_BYTES = 64 * MiB;

/** Keeps every program but an upload, once for all venues, for as long as a game or a proof may need it. */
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

  /** For a new game. It writes the program again if the store has lost it. */
  async keep(program: PackedProgram): Promise<void> {
    const version = await this.store.version(keys.program(program.hash));
    if (version === MISSING || version === UNVERSIONED) this.renewedAt.delete(program.hash);
    return this.renew(program);
  }

  /** For a later move. Undefined if the store has lost the program. */
  async use(hash: string): Promise<PackedProgram | undefined> {
    const program = await this.find(hash);
    if (program) await this.renew(program);
    return program;
  }

  private async renew(program: PackedProgram): Promise<void> {
    const { hash } = program;
    if (!this.installed.has(hash)) this.loaded.set(hash, program);
    const isDue = (): boolean => Date.now() - (this.renewedAt.get(hash) ?? 0) >= HOUR;
    if (!isDue()) return;
    return this.queues.acquire(hash, async () => {
      if (!isDue()) return;
      const now = Date.now();
      const text = await compress(program.packed);
      await this.store.transact((writing) =>
        writing.put(keys.program(hash), text, now + PROGRAM_KEPT_FOR),
      );
      this.renewedAt.set(hash, now);
    });
  }

  /** Undefined if the store has lost it. */
  async find(hash: string): Promise<PackedProgram | undefined> {
    const known = (): PackedProgram | undefined =>
      this.installed.get(hash) ?? this.loaded.get(hash);
    return known() ?? this.queues.acquire(hash, () => known() ?? this.load(hash));
  }

  /** Packs a program, unless it is cached. `source` must change whenever the program would. */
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
    const program = text ? await decompressProgram(text) : undefined;
    if (program?.hash !== hash) return undefined;
    this.loaded.set(hash, program);
    return program;
  }
}
