import { Keyv } from "keyv";
import { z } from "zod";
import { keys } from "../keys.js";
import { type Backend, NAMESPACE, PATIENCE_MS, patiently } from "./backend.js";
import { StoreError, UnreadableRecordError } from "./errors.js";

/** Raise this when any record changes shape, and add a migration and a fixture store. */
export const FORMAT = 1;

export const changeSchema = z.object({
  key: z.string(),
  /** Null deletes the record. */
  data: z.unknown(),
  expiresAt: z.number().optional(),
});
export type Change = z.infer<typeof changeSchema>;

interface Stored {
  readonly text: string;
  readonly record?: { readonly format?: unknown; readonly data?: unknown } | null;
}

/** Keeps the text beside what it parses to, so that a damaged record is not taken for a missing one. */
export function deserialize(text: string): { value: Stored; expires: number | undefined } {
  try {
    const { value, expires } = JSON.parse(text);
    return { value: { text, record: value }, expires };
  } catch {
    return { value: { text }, expires: undefined };
  }
}

function open<Data>(
  schema: z.ZodType<Data>,
  key: string,
  stored: Stored | undefined,
): Data | undefined | UnreadableRecordError {
  if (!stored) return undefined;
  const format = stored.record?.format;
  const parsed = format === FORMAT ? schema.safeParse(stored.record?.data) : undefined;
  if (parsed?.success) return parsed.data;
  const newer = typeof format === "number" && format > FORMAT;
  return new UnreadableRecordError(key, newer ? "newer" : "damaged", stored.text);
}

/** Typed, versioned records on Keyv. Every call ends in bounded time, and no failure is silent. */
export class Store {
  private readonly keyv: Keyv;

  constructor(readonly backend: Backend) {
    this.keyv = new Keyv(backend.adapter, {
      namespace: NAMESPACE,
      useKeyPrefix: false,
      throwOnErrors: true,
      serialize: JSON.stringify,
      deserialize: deserialize as Keyv["deserialize"],
    });
  }

  async get<Data>(schema: z.ZodType<Data>, key: string): Promise<Data | undefined> {
    const data = open(schema, key, await this.call(this.keyv.get<Stored>(key)));
    if (data instanceof UnreadableRecordError) throw data;
    return data;
  }

  /** One unreadable record does not hide the others: it comes back as its error. */
  async getMany<Data>(
    schema: z.ZodType<Data>,
    wanted: string[],
  ): Promise<(Data | undefined | UnreadableRecordError)[]> {
    const stored = await this.call(this.keyv.getMany<Stored>(wanted));
    return wanted.map((key, index) => open(schema, key, stored[index]));
  }

  async write({ key, data, expiresAt }: Change): Promise<void> {
    const lifetime = expiresAt === undefined ? undefined : Math.max(1, expiresAt - Date.now());
    const writing =
      data === null
        ? this.keyv.delete(key)
        : this.keyv.set(key, { format: FORMAT, data }, lifetime);
    await this.call(writing, true);
  }

  /** Throws a StoreError unless the store takes a write now. */
  probe(): Promise<void> {
    return this.write({ key: keys.probe, data: true, expiresAt: Date.now() + PATIENCE_MS });
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  private async call<Result>(work: Promise<Result>, writes = false): Promise<Result> {
    try {
      return await patiently(work);
    } catch (error) {
      throw new StoreError(error, writes && this.backend.mayHaveLanded(error));
    }
  }
}
