/** The store did not answer, or refused. */
export class StoreError extends Error {
  constructor(
    cause: unknown,
    /** A write was sent and not confirmed, so it may have been made. */
    readonly uncertain = false,
  ) {
    super(`The store failed: ${(cause as Error).message}`, { cause });
  }
}

/** A record is there but cannot be used. Reading it has changed nothing. */
export class UnreadableRecordError extends Error {
  // Private, so that no log can print a game's secret.
  readonly #text: string;

  constructor(
    readonly key: string,
    readonly kind: "damaged" | "newer",
    text: string,
  ) {
    super(`The record ${key} is ${kind === "newer" ? "from a newer Armcade" : "damaged"}.`);
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }
}

/** A damaged record may be set aside. One from a newer release must never be touched. */
export function isDamaged(error: unknown): error is UnreadableRecordError {
  return error instanceof UnreadableRecordError && error.kind === "damaged";
}

/** What was read, or null for a damaged record. */
export function unlessDamaged<Data>(reading: Promise<Data>): Promise<Data | null> {
  return reading.catch((error) => (isDamaged(error) ? null : Promise.reject(error)));
}
