import type { Missing } from "../features/play/game.js";
import type { WordListFault } from "../features/wordlists/fault.js";
import type { BuildFault } from "../toolchain/fault.js";

export type Reason =
  /** Raised by the bot, which names the message itself. */
  | { readonly kind: "worded"; id: string; values?: Record<string, string | number> }
  /** The program's own words, for a line that it did not take or a game that it cannot start. */
  | { readonly kind: "explained"; readonly game: string; readonly explanation: string }
  | ({ readonly kind: "missing" } & Missing)
  /** `isOver` if the game that was meant has been and gone. */
  | { readonly kind: "no game"; readonly game: string; isDaily: boolean; isOver: boolean }
  | { readonly kind: "already running"; readonly game: string }
  | { readonly kind: "not a guess"; readonly command: "give up" | "hint" }
  | { readonly kind: "just ended"; game: string; outcome: string; by?: string; options: unknown }
  | { readonly kind: "own challenge" | "banned" | "nothing to share" }
  | { readonly kind: "offensive secret"; readonly word: string }
  | { readonly kind: "solo"; readonly game: string; readonly options: unknown }
  /** Another player may have made the guess, so the program's "You already guessed" would be untrue. */
  | { readonly kind: "repeated"; readonly guess: string }
  /** `share` is set if the player has spent theirs. Otherwise only the last life or guess is left. */
  | { readonly kind: "crowd limit"; game: string; share?: number; until: number }
  | { readonly kind: "second hint"; readonly until?: number }
  | { readonly kind: "nothing picked" | "too many pickers" }
  | { readonly kind: "too many bans" | "season already over" | "no last season" }
  | { readonly kind: "not yours to end"; readonly idleAt: number; readonly isChallenge: boolean }
  | { readonly kind: "daily closed" }
  | { readonly kind: "daily withdrawn" | "daily lost"; readonly nextAt: number }
  | { readonly kind: "move gone" }
  | { readonly kind: "just shared" | "too many games"; readonly againAt: number }
  | { readonly kind: "daily unfinished"; readonly day: string }
  | { readonly kind: "no proof" | "no earlier daily" }
  | { readonly kind: "proof sealed"; readonly until: number }
  | { readonly kind: "list too long" | "bad list name" | "upload gone" }
  | { readonly kind: "turn stopped" | "start stopped" }
  | { readonly kind: "uploads off" | "not an uploader" | "bad cartridge name" | "no such upload" }
  | { readonly kind: "no jail" }
  | { readonly kind: "over quota"; readonly quota: number }
  | { readonly kind: "too many cartridges" | "cartridge too big" }
  | { readonly kind: "not your cartridge" | "cartridge name taken"; readonly name: string }
  /** The cause is for its author, in English, as a compiler's would be. */
  | { readonly kind: "cartridge unusable"; readonly cause: string }
  | {
      readonly kind: "source gone" | "debugging closed" | "replacing gone" | "share gone";
    }
  | { readonly kind: "lab off" | "lab unavailable"; readonly isUpload: boolean }
  | { readonly kind: "too many runs"; readonly againAt: number }
  | { readonly kind: "not built"; readonly fault: BuildFault }
  /** The manager is asked before another author's cartridge is replaced. */
  | { readonly kind: "another author"; readonly name: string; readonly author: string }
  /** The uploader is asked which of the two in a zip is to be played. */
  | { readonly kind: "sources or executable"; readonly executables: string }
  | { readonly kind: "not debuggable" | "nothing to debug" | "run gone" }
  | { readonly kind: "not waiting" | "too much typed" | "action cancelled" }
  | { readonly kind: "debugging sealed"; readonly until: number }
  | { readonly kind: "no such exercise" | "exercise name taken"; readonly name: string }
  | {
      readonly kind:
        | "bad exercise name"
        | "not own exercise"
        | "too many exercises"
        | "exercise too big";
    }
  /** The cause is for its author, in English, as a compiler's would be. */
  | { readonly kind: "exercise unusable"; readonly cause: string }
  /** `name` is the assignment's. */
  | { readonly kind: "exercise assigned" | "assignment name taken"; readonly name: string }
  | {
      readonly kind:
        | "no such assignment"
        | "too many assignments"
        | "bad due time"
        | "assignment unchanged"
        | "question gone"
        | "bad assignment";
    }
  | {
      readonly kind:
        | "submission gone"
        | "submission too long"
        | "too much submitted"
        | "exercise changed";
    }
  | { readonly kind: "list name taken"; readonly name: string }
  | { readonly kind: "too many lists"; readonly names: readonly string[] }
  | { readonly kind: "list unusable"; readonly fault: WordListFault };

/** A request that was understood and not carried out. Nothing has changed. */
export class Refusal extends Error {
  // Private, so that no log can print what a player typed.
  readonly #reason: Reason;

  constructor(reason: Reason) {
    super(reason.kind);
    this.#reason = reason;
  }

  get reason(): Reason {
    return this.#reason;
  }
}

export function isRefusal<Kind extends Reason["kind"]>(
  error: unknown,
  kind: Kind,
): error is Refusal & { readonly reason: { readonly kind: Kind } } {
  return error instanceof Refusal && error.reason.kind === kind;
}
