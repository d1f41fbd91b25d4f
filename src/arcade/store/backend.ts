import type { KeyvStoreAdapter } from "keyv";
import { within } from "../deadline.js";

export const NAMESPACE = "armcade";
/** A store that only stalls for a few seconds still gets to answer. */
export const PATIENCE_MS = 8000;

export function patiently<Result>(work: Promise<Result>): Promise<Result> {
  return within(PATIENCE_MS, work, () => {
    throw new Error(`no answer in ${PATIENCE_MS / 1000} seconds`);
  });
}

/** A Keyv adapter, and the few things that Keyv does not offer over one. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /** Every key with its stored text, in no order. A key may come twice. */
  entries(): AsyncIterable<[key: string, text: string]>;
  /** Whether a write that failed in this way may still have been made. */
  mayHaveLanded(error: unknown): boolean;
  close(): Promise<void>;
}
