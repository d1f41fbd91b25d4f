import type { z } from "zod";
import { UnreadableRecordError } from "./errors.js";
import { hasExpired, type Stored, unwrap } from "./record.js";

/** Typed reads, which work the same on the store and within a transaction. */
export abstract class Reader {
  /** The records as they are stored, expired ones too. */
  abstract fetch(keys: readonly string[]): Promise<(Stored | undefined)[]>;

  async get<Data>(schema: z.ZodType<Data>, key: string): Promise<Data | undefined> {
    const [data] = await this.getMany(schema, [key]);
    if (data instanceof UnreadableRecordError) throw data;
    return data;
  }

  /** For a record that the caller can do without: a damaged or newer one counts as missing. */
  async getIfReadable<Data>(schema: z.ZodType<Data>, key: string): Promise<Data | undefined> {
    const [data] = await this.getMany(schema, [key]);
    return data instanceof UnreadableRecordError ? undefined : data;
  }

  /** One unreadable record does not hide the others: it comes back as its error. */
  async getMany<Data>(
    schema: z.ZodType<Data>,
    keys: readonly string[],
  ): Promise<(Data | undefined | UnreadableRecordError)[]> {
    const records = await this.fetch(keys);
    return keys.map((key, index) => {
      const stored = records[index];
      return stored && !hasExpired(stored) ? unwrap(schema, key, stored) : undefined;
    });
  }
}
