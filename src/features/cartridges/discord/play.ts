import { ButtonStyle, ApplicationCommandOptionType as Type } from "discord.js";
import { button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { type Answer, type Command, type Request, whisper } from "../../../bot/request.js";
import { suggestCartridges } from "../../../bot/suggestions.js";
import { isRefusal } from "../../../core/refusal.js";
import { checkWithinQuota, readLedger } from "../../../programs/quota.js";
import {
  ACCESS_OPTIONS,
  accessChosen,
  isAskedPrivate,
  postBoard,
  postNewBoard,
  showing,
  slotHere,
  slotOf,
  startGame,
  updateBoard,
} from "../../play/discord/playing.js";
import { type Access, targetOf } from "../../play/discord/views/game-view.js";
import { giveUpIfRunning } from "../../play/moves/giving-up.js";
import { touchSession } from "../../play/moves/moves.js";
import { start } from "../../play/moves/start.js";
import { usingBoard } from "../../play/sessions/focus.js";
import { isRunning } from "../../play/sessions/session.js";
import { load } from "../../play/sessions/slot.js";
import { normalName } from "../manifest.js";
import { dealCartridge, listCartridges } from "../offer.js";
import type { CartridgeSession } from "../referee.js";
import { cartridgeView, titleOf } from "./board.js";

/** Offers to swap if the channel is playing another cartridge, or an older build of this one. */
export async function playCartridge(
  request: Request,
  name: string,
  access: Access,
): Promise<Answer> {
  const slot = slotHere(request, cartridgeView, access);
  const show = (): Promise<Answer> => startGame(request, cartridgeView, { name }, access);
  const stored = await load(request.arcade.store, slot);
  // Another player may start a game first.
  const { session, isNew } = isRunning(stored)
    ? { session: stored, isNew: false }
    : await start(request, slot, { name }, access === "solo");
  if (isNew) return postNewBoard(request, cartridgeView, session);
  const found = session as CartridgeSession;
  const dealt = await dealCartridge(request, request.arcade.store, name).catch((error) => {
    // A game keeps running after its cartridge is removed, so its board can still be shown.
    const isGone = isRefusal(error, "refusal-no-cartridges", "refusal-no-cartridge-to-play");
    if (!isGone || normalName(found.options.name) !== normalName(name)) throw error;
  });
  const wanted = dealt?.options ?? found.options;
  const isSame = wanted.name === found.options.name;
  // A game from before store format 3 names its upload by another hash, so the two cannot be compared.
  const isOlder =
    dealt && dealt.deal.program !== found.deal.program && !dealt.deal.upload === !found.deal.upload;
  if (isSame && !isOlder) return show();
  const { toPlayer: t } = request;
  const swap = customId("swap", targetOf(found), wanted.name, access);
  const titles = { running: titleOf(found.options), wanted: titleOf(wanted) };
  const question = isSame ? "cartridge-older-running" : "cartridge-other-running";
  return whisper({
    content: t(slot.owner ? "cartridge-private-running" : question, titles),
    components: [
      row(
        button(t("button-swap"), swap, { style: ButtonStyle.Danger }),
        button(t("button-keep-playing"), customId("resume", slot.owner ? targetOf(found) : "")),
      ),
    ],
  });
}

async function swap(request: Request, target = "", name = "", access = ""): Promise<Answer> {
  const slot = slotOf(request, cartridgeView, target);
  // Before the running game is ended, check that the new one is still there and has room.
  const { store, installation } = request.arcade;
  await dealCartridge(request, store, name);
  checkWithinQuota(await readLedger(store, slot.venue), installation.quota);
  const ended = await giveUpIfRunning(request, slot);
  const answer = await playCartridge(request, name, (access || "open") as Access);
  return { ...answer, alsoChanged: ended ? showing(request, cartridgeView, ended) : undefined };
}

export const play: Command = {
  name: "play",
  definition: {
    ...described("command-play"),
    options: [
      {
        type: Type.String,
        name: "game",
        ...described("command-play-game"),
        required: true,
        autocomplete: true,
      },
      ACCESS_OPTIONS.solo,
      ACCESS_OPTIONS.private,
    ],
  },
  whispers: isAskedPrivate,
  makesMoves: true,
  run: (request, options) =>
    playCartridge(request, options.getString("game", true), accessChosen(options)),
  suggest: (typing) => suggestCartridges(typing, listCartridges(typing.arcade, typing.venue)),
  controls: {
    swap,
    async resume(request, target = "") {
      const slot = slotOf(request, cartridgeView, target);
      const session = await usingBoard(request, slot, () => touchSession(request, slot));
      return (target ? updateBoard : postBoard)(request, cartridgeView, session);
    },
  },
};
