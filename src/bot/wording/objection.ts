import type { Values } from "./translate.js";

/** A refusal of the bot's own. The catalogs' message tells the player why, and what to do. */
export class Objection extends Error {
  constructor(
    readonly id: string,
    readonly values?: Values,
  ) {
    super(id);
  }
}
