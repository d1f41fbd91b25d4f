import { ButtonStyle, ApplicationCommandOptionType as Type } from "discord.js";
import { listCartridges } from "../../arcade/cartridges/offer.js";
import { giveUp } from "../../arcade/sessions/giving-up.js";
import { look } from "../../arcade/sessions/moves.js";
import { isRunning, type Session } from "../../arcade/sessions/session.js";
import { load } from "../../arcade/sessions/slot.js";
import { launchOf } from "../../arcade/sessions/start.js";
import type { CartridgeOptions } from "../../games/cartridges/cartridge.js";
import type { Listing } from "../../games/cartridges/manifest.js";
import { shortened } from "../../games/game.js";
import { cartridgeBoard, titleOf } from "../boards/cartridge.js";
import { button, customId, row } from "../components.js";
import { channelSlot, postBoard, SOLO_OPTION, showing, startGame } from "../playing.js";
import {
  type Answer,
  type Choice,
  type Command,
  type Request,
  type Typing,
  whisper,
} from "../request.js";
import { inTime } from "../suggestions.js";
import { described } from "../wording/described.js";

const CHOICE_MAX = 100;

export async function suggestCartridges(
  typing: Typing,
  cartridges: Promise<readonly Listing[]>,
): Promise<Choice[]> {
  return (await inTime(typing, cartridges))
    .filter(({ name, title }) =>
      `${name} ${title}`.toLowerCase().includes(typing.typed.toLowerCase()),
    )
    .map(({ name, title, description }) => ({
      name: shortened(description ? `${title}: ${description}` : title, CHOICE_MAX),
      value: name,
    }));
}

/** If the channel is playing another cartridge, or an older build of this one, it offers to swap. */
export async function playCartridge(
  request: Request,
  name: string,
  solo: boolean,
): Promise<Answer> {
  const slot = channelSlot(request, cartridgeBoard);
  const found = (await load(request.arcade.store, slot)) as
    | Session<unknown, CartridgeOptions>
    | undefined;
  if (!isRunning(found)) return startGame(request, cartridgeBoard, { name }, solo);
  const { program, options } = await launchOf(request, slot, { name });
  const wanted = options as CartridgeOptions;
  const isSame = wanted.name === found.options.name;
  if (isSame && program.hash === found.deal.program)
    return startGame(request, cartridgeBoard, { name }, solo);
  const { toPlayer: t } = request;
  const swap = customId("swap", found.id, wanted.name, solo ? "solo" : "");
  return whisper({
    content: isSame
      ? t("cartridge-older-running", { running: titleOf(found.options) })
      : t("cartridge-other-running", { running: titleOf(found.options), wanted: titleOf(wanted) }),
    components: [
      row(
        button(t("button-swap"), swap, { style: ButtonStyle.Danger }),
        button(t("button-keep-playing"), customId("resume")),
      ),
    ],
  });
}

async function swap(request: Request, id = "", name = "", solo = ""): Promise<Answer> {
  const slot = { ...channelSlot(request, cartridgeBoard), id };
  // Nothing ends for a cartridge that has gone since.
  await launchOf(request, slot, { name });
  const found = await load(request.arcade.store, slot);
  if (!isRunning(found) || found.id !== id) return playCartridge(request, name, solo !== "");
  const ended = showing(request, cartridgeBoard, await giveUp(request, slot));
  return {
    ...(await startGame(request, cartridgeBoard, { name }, solo !== "")),
    alsoChanged: ended,
  };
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
      SOLO_OPTION,
    ],
  },
  run: (request, options) =>
    playCartridge(request, options.getString("game", true), options.getBoolean("solo") ?? false),
  suggest: (typing) => suggestCartridges(typing, listCartridges(typing.arcade, typing.venue)),
  controls: {
    swap,
    resume: async (request) =>
      postBoard(request, cartridgeBoard, await look(request, channelSlot(request, cartridgeBoard))),
  },
};
