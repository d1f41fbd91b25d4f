import { LRUCache } from "lru-cache";
import type { Write } from "./backend.js";
import { deserialize, type Stored, UNVERSIONED, versionOf } from "./record.js";

/** Of their text. Some 2,000 games in play, with their settings and their players' scores. */
const CHARACTERS = { all: 8 * 2 ** 20, each: 64 * 1024 };
const ENTRY_COST = 200;

/** Records as this process last saw them, which hopeful.ts alone may trust. */
export class RecentRecords {
  private readonly texts = new LRUCache<string, { text?: string }>({
    maxSize: CHARACTERS.all,
    maxEntrySize: CHARACTERS.each,
    sizeCalculation: ({ text = "" }) => ENTRY_COST + text.length,
  });

  /** Undefined if it is not known. One that is known to be missing has no `stored`. */
  get(key: string): { stored: Stored | undefined } | undefined {
    const known = this.texts.get(key);
    return known && { stored: known.text === undefined ? undefined : deserialize(known.text) };
  }

  set(key: string, stored: { text: string } | undefined): void {
    // No commit could tell that one with no version had changed.
    if (versionOf(stored?.text) === UNVERSIONED) this.delete(key);
    else this.texts.set(key, { text: stored?.text });
  }

  delete(key: string): void {
    this.texts.delete(key);
  }

  /** Only those that have been asked for are kept. */
  update(writes: readonly Write[]): void {
    for (const { key, text } of writes)
      if (this.texts.has(key)) this.set(key, text === null ? undefined : { text });
  }
}
