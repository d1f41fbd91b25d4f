import { ButtonStyle } from "discord.js";
import { forget as erase } from "../../arcade/forget/venue.js";
import { button, customId, row } from "../components.js";
import { type Command, update, whisper } from "../request.js";

export const forget: Command = {
  name: "forget",
  definition: { description: "Erase your name and scores in this server or DM" },
  whispers: true,
  ignoresSettings: true,
  run: ({ inServer }) =>
    whisper({
      content: `Erase your name, scores, streaks and daily puzzles in this ${inServer ? "server" : "DM"}? It cannot be undone, and gives no second try at today's puzzle.`,
      components: [
        row(
          button("Erase", customId("forget", "yes"), { style: ButtonStyle.Danger }),
          button("Cancel", customId("forget", "no")),
        ),
      ],
    }),
  controls: {
    async forget({ arcade, place, player }, confirmed) {
      if (confirmed !== "yes") return update({ content: "Nothing was erased." });
      const content = (await erase(arcade, place.venue, player.id))
        ? "Your name and scores here have been erased."
        : `Your record was damaged, so some of your scores could not be found. Ask the bot's operator to run \`armcade forget ${player.id}\`.`;
      return update({ content });
    },
  },
};
