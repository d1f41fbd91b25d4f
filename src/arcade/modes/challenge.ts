import type { BuiltInGame } from "../../games/game.js";
import type { Caller } from "../arcade.js";
import { Refusal } from "../refusal.js";
import { change } from "../sessions/change.js";
import { markOf } from "../sessions/deal.js";
import type { Session } from "../sessions/session.js";
import { deal } from "../sessions/start.js";

/** Starts the channel's game on a secret of the caller's choice. */
export function setChallenge(caller: Caller, game: BuiltInGame, secret: string): Promise<Session> {
  const { arcade, place, player } = caller;
  const slot = { ...place, game };
  return change(caller, slot, async (found) => {
    if (found) throw new Refusal({ kind: "already running", game: game.name });
    const session = await deal(caller, slot, game.launchChallenge(arcade.catalog, secret));
    return { ...session, setter: { mark: markOf(session.deal, player.id), name: player.name } };
  });
}
