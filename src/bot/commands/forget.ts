import { ButtonStyle } from "discord.js";
import { forgetPlayer } from "../../arcade/forget/player.js";
import { button, customId, row } from "../discord/components.js";
import { described } from "../wording/described.js";
import { type Command, update, whisper } from "./common/request.js";

export const forget: Command = {
  name: "forget",
  definition: { ...described("command-forget") },
  whispers: true,
  ignoresSettings: true,
  run: ({ inServer, toPlayer: t }) =>
    whisper({
      content: t(inServer ? "forget-in-server" : "forget-in-dm"),
      components: [
        row(
          button(t("button-erase"), customId("forget", "yes"), { style: ButtonStyle.Danger }),
          button(t("button-cancel"), customId("forget", "no")),
        ),
      ],
    }),
  controls: {
    async forget({ arcade, place, player, toPlayer: t }, confirmed) {
      if (confirmed !== "yes") return update({ content: t("forget-cancelled") });
      const content = (await forgetPlayer(arcade, place.venue, player.id))
        ? t("forget-done")
        : t("forget-partly", { user: player.id });
      return update({ content });
    },
  },
};
