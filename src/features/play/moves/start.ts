import type { Caller } from "../../../core/arcade.js";
import { newId } from "../../../core/keys.js";
import { countGame } from "../../../core/rates.js";
import { newDeal } from "../../../programs/deal.js";
import type { Reader } from "../../../store/reader.js";
import type { CartridgeOptions } from "../../cartridges/game.js";
import { dealCartridge } from "../../cartridges/offer.js";
import { programOnList } from "../../wordlists/lists.js";
import type { Launch } from "../game.js";
import { refereeOf } from "../referees/index.js";
import type { InSlot } from "../referees/referee.js";
import { RANKED_SECRETS_MIN } from "../scores/points.js";
import { usingBoard } from "../sessions/focus.js";
import { isRunning, type Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";
import { type Act, change } from "./change.js";

type Dealt = Pick<Session, "deal" | "options" | "practice" | "exercise">;

/** Draws a new seed for the launch, and stores its program. */
export async function dealLaunch({ arcade }: Caller, launch: Launch): Promise<Dealt> {
  const { program, options, narrowedTo = RANKED_SECRETS_MIN } = launch;
  await arcade.programs.keep(program);
  return { deal: newDeal(launch), options, practice: narrowedTo < RANKED_SECRETS_MIN || undefined };
}

/** The same, from the options that a player chose. */
export async function deal(request: InSlot, reader: Reader, options: unknown): Promise<Dealt> {
  const { arcade, slot, settings } = request;
  await countGame(request, slot.game.kind);
  if (slot.game.kind === "cartridge")
    return dealCartridge(request, reader, (options as CartridgeOptions).name);
  const launch = await slot.game.launch(arcade.installation, options, {
    language: settings.language,
    programOnList: (name) => programOnList(arcade, slot.venue, name),
  });

  return dealLaunch(request, launch);
}

/** A new session at its first board, with the caller as its starter. It is not stored yet. */
export function begin(request: InSlot, dealt: Dealt): Promise<Session> {
  const session: Session = {
    id: newId(),
    revision: 0,
    ...dealt,
    starter: request.player.id,
    players: [],
    drafts: [],
    moves: [],
    movedAt: Date.now(),
    process: "",
    state: null,
  };
  return refereeOf(request.slot.game).begin({ ...request, session });
}

/** Starts a game, or gives the one that is already running in the slot. */
export async function start(
  caller: Caller,
  slot: Slot,
  options: unknown,
  solo = false,
): Promise<{ session: Session; isNew: boolean }> {
  let isNew = false;
  const act: Act = async (request, found, transaction) => {
    isNew = !isRunning(found);
    if (isRunning(found)) return found;
    const begun = await begin(request, await deal(request, transaction, options));
    return slot.owner
      ? { ...begun, privateIn: slot.channel }
      : { ...begun, solo: solo || undefined };
  };
  const session = await usingBoard(caller, slot, () => change(caller, slot, act));
  return { session, isNew };
}
