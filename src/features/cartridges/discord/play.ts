import { type Command, withOptions } from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { LINE_MAX, linePrompt } from "../../../bot/screen.js";
import { isRefusal } from "../../../core/refusal.js";
import { checkWithinQuota, readLedger } from "../../../programs/quota.js";
import type { TerminalState } from "../../../programs/screen.js";
import { keepLive } from "../../play/discord/live-boards.js";
import {
  accessChosen,
  isAskedPrivate,
  keysForTyping,
  PRIVATE,
  postBoard,
  postNewBoard,
  SOLO,
  showing,
  slotHere,
  slotOf,
  startGame,
  typeMove,
  updateBoard,
} from "../../play/discord/playing.js";
import { type Access, type GameView, targetOf } from "../../play/discord/views/game-view.js";
import { giveUpIfRunning } from "../../play/moves/giving-up.js";
import { touchSession } from "../../play/moves/moves.js";
import { start } from "../../play/moves/start.js";
import { usingBoard } from "../../play/sessions/focus.js";
import { isRunning } from "../../play/sessions/session.js";
import { load } from "../../play/sessions/slot.js";
import { cartridge } from "../game.js";
import { normalName } from "../manifest.js";
import { dealCartridge, listCartridges } from "../offer.js";
import type { CartridgeOptions } from "../options.js";
import type { CartridgeSession } from "../referee.js";
import { renderCartridge, summaryOf, titleOf } from "./board.js";
import { suggestCartridges } from "./suggestions.js";

export const cartridgeView: GameView<TerminalState, CartridgeOptions> = {
  game: cartridge,
  title: titleOf,
  prompt: linePrompt,
  optionsToParts: ({ name }) => [name],
  playAgain: (request, [name = ""], access) => playCartridge(request, name, access),
  render: renderCartridge,
  summary: summaryOf,
};

/** Offers to swap if the channel is playing another cartridge, or an older build of this one. */
async function playCartridge(request: Request, name: string, access: Access): Promise<Answer> {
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
  // An upload's hash leaves its libraries out, so it cannot be compared with a shared program's.
  const isComparable = dealt && !dealt.deal.upload === !found.deal.upload;
  const isOlder = isComparable && dealt.deal.program !== found.deal.program;
  if (isSame && !isOlder) return show();
  const { toPlayer: t } = request;
  const swap = customId("swap", targetOf(found), wanted.name, access);
  const titles = { running: titleOf(found.options), wanted: titleOf(wanted) };
  const question = isSame ? "cartridge-older-running" : "cartridge-other-running";
  return whisper({
    content: t(slot.owner ? "cartridge-private-running" : question, titles),
    components: [
      row(
        button(t("button-swap"), swap, DANGER),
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
  if (!ended) return answer;
  const redraw = keepLive(request, showing(request, cartridgeView, ended));
  return {
    ...answer,
    afterwards: async (landing) => {
      await answer.afterwards?.(landing);
      await redraw(Promise.resolve(undefined));
    },
  };
}

async function resume(request: Request, target = ""): Promise<Answer> {
  const slot = slotOf(request, cartridgeView, target);
  const session = await usingBoard(request, slot, () => touchSession(request, slot));
  return (target ? updateBoard : postBoard)(request, cartridgeView, session);
}

export const playCommand: Command = {
  name: "play",
  whispers: isAskedPrivate,
  makesMoves: true,
  run: withOptions(
    {
      game: {
        type: "string",
        required: true,
        suggest: (typing) => suggestCartridges(typing, listCartridges(typing.arcade, typing.venue)),
      },
      solo: SOLO,
      private: PRIVATE,
    },
    (request, { game, ...access }) => playCartridge(request, game, accessChosen(access)),
  ),
  controls: { swap, resume },
};

export const typeCommand: Command = {
  name: "type",
  whispers: true,
  makesMoves: true,
  willRead: keysForTyping(cartridgeView),
  run: withOptions(
    { text: { type: "string", required: true, bounds: { max_length: LINE_MAX } } },
    (request, { text }) => typeMove(request, cartridgeView, text),
  ),
};
