import { ButtonStyle } from "discord.js";
import { Refusal } from "../../arcade/refusal.js";
import { type CartridgeState, cartridge, launchCartridge } from "../../games/cartridge.js";
import { button, row } from "../components.js";
import { asText, codeBlock } from "../text.js";
import type { Board } from "./board.js";

export const LINE_MAX = 1000;
/** Leaves room in the message's 6,000 characters for a crash report. */
const SCREEN_MAX = 4000;

export const cartridgeBoard: Board<CartridgeState> = {
  game: cartridge,
  command: "/play",
  prompt: { title: "Type a line", label: "Your input", maxLength: LINE_MAX, optional: true },
  again: ["name"],
  launch({ arcade: { catalog } }, name = "") {
    const wanted = name.trim().toLowerCase();
    const found =
      catalog.cartridges.find((each) => each.name === name) ??
      catalog.cartridges.find((each) =>
        [each.name, each.title].some((known) => known.toLowerCase() === wanted),
      );
    if (found) return launchCartridge(found);
    throw new Refusal(
      catalog.cartridges.length === 0
        ? "No cartridges are installed. The bot's operator can add some with `ARMCADE_CARTRIDGES`."
        : "There is no such cartridge. Pick one of the suggestions of `/play`.",
    );
  },
  title: ({ options }) => asText(options.title ?? ""),
  text: ({ state }) => codeBlock(state.screen.lines.join("\n"), SCREEN_MAX),
  controls: (_, id) => [
    row(
      button("Type", id("ask"), { style: ButtonStyle.Primary, emoji: { name: "⌨️" } }),
      button("Enter", id("say", "")),
      button("Give up", id("giveup"), { style: ButtonStyle.Danger }),
    ),
  ],
};
