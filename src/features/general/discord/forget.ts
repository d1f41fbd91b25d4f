import type { Command } from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import { fittingLines } from "../../../bot/embeds.js";
import { update, whisper } from "../../../bot/request.js";
import { asText } from "../../../core/wording/escape.js";
import { readWithdrawals } from "../../lab/gradebook/withdrawal.js";
import { forgetPlayer } from "../forget/player.js";

export const forgetCommand: Command = {
  name: "forget",
  whispers: true,
  ignoresSettings: true,
  async run({ arcade, place, player, inServer, toPlayer: t }) {
    const withdrawn = (await readWithdrawals(arcade.store, place.venue, player.id)).map(
      ({ assignment, exercises }) =>
        `**${asText(assignment.name)}**: ${exercises.map((name) => `\`${name}\``).join(", ")}`,
    );
    const lines = [
      ...(withdrawn.length > 0 ? [t("forget-withdraws"), fittingLines(t, withdrawn), ""] : []),
      t(inServer ? "forget-in-server" : "forget-in-dm"),
    ];
    const erase = button(t("button-erase"), customId("forget", "yes"), DANGER);
    const cancel = button(t("button-cancel"), customId("forget", "no"));
    return whisper({ content: lines.join("\n"), components: [row(erase, cancel)] });
  },
  controls: {
    async forget({ arcade, bot, place, player, toPlayer: t }, confirmed) {
      if (confirmed !== "yes") return update({ content: t("forget-cancelled") });
      const content = (await forgetPlayer(arcade, bot.features, place.venue, player.id))
        ? t("forget-done")
        : t("forget-partly", { user: player.id });
      return update({ content });
    },
  },
};
