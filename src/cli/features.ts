/** The one list of features. */

import type { Feature } from "../bot/feature.js";
import { hangmanFolder } from "../features/hangman/index.js";
import { mastermindFolder } from "../features/mastermind/index.js";
import type { GameFolder } from "../features/play/discord/games.js";
import { wordmindFolder } from "../features/wordmind/index.js";

/** The built-in games, in the order in which they are shown. */
export const GAMES: readonly GameFolder[] = [hangmanFolder, mastermindFolder, wordmindFolder];

/**
 * A player is erased from them in this order. The lab's passes go before the games that could be started
 * on them, and those games before the debugger frees their programs.
 */
export async function loadFeatures(): Promise<Feature[]> {
  return Promise.all([
    ...GAMES.map((each) => each.load()),
    import("../features/lab/index.js").then(({ lab }) => lab),
    import("../features/play/index.js").then(({ play }) => play),
    import("../features/cartridges/index.js").then(({ cartridges }) => cartridges),
    import("../features/asm/index.js").then(({ asm }) => asm),

    import("../features/debugger/index.js").then(({ debuggerFeature }) => debuggerFeature),
    import("../features/wordlists/index.js").then(({ wordlists }) => wordlists),
    import("../features/general/index.js").then(({ general }) => general),
  ]);
}
