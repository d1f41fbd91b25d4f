import { UnusableError } from "../toolchain/fault.js";
import { shortened } from "./text.js";
import { codeBlock } from "./wording/escape.js";
import type { Translate, Values } from "./wording/translate.js";

/** A file for a player to download. */
export interface File {
  readonly name: string;
  readonly description: string;
  /** A function, if the bytes are slow to make and may never be sent. */
  readonly bytes: Buffer | (() => Promise<Buffer>);
}

/** A refusal as its reader gets it. */
interface Worded {
  readonly content: string;
  readonly files?: readonly File[];
}

/** A request that was understood and not carried out. Nothing has changed. */
export class Refusal extends Error {
  // Private, so that no log can print what a player typed.
  readonly #wording: Values | ((t: Translate) => string | Worded);

  /**
   * @param id of the catalogs' message that names the cause, and says what to do
   * @param wording the message's values, or a function for a refusal that one message cannot word
   */
  constructor(
    readonly id: string,
    wording: Values | ((t: Translate) => string | Worded) = {},
  ) {
    super(id);
    this.#wording = wording;
  }

  wordFor(t: Translate): Worded {
    const worded =
      typeof this.#wording === "function" ? this.#wording(t) : t(this.id, this.#wording);
    return typeof worded === "string" ? { content: worded } : worded;
  }
}

export function isRefusal(error: unknown, ...ids: string[]): error is Refusal {
  return error instanceof Refusal && ids.includes(error.id);
}

const CAUSE_MAX = 800;

/** @param cause for a file's author, in English, as a compiler's would be */
export function unusable(id: string, cause: string): Refusal {
  const block = codeBlock(shortened(cause, CAUSE_MAX), 2 * CAUSE_MAX + 100);
  return new Refusal(id, (t) => `${t(id)}\n${block}`);
}

/** For a promise's `catch`. */
export const refuseUnusable =
  (id: string) =>
  (error: unknown): never => {
    throw error instanceof UnusableError ? unusable(id, error.message) : error;
  };
