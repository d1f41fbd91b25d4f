import { InteractionContextType, ApplicationCommandOptionType as Type } from "discord.js";
import {
  readServerWords,
  removeServerWords,
  uploadServerWords,
} from "../../arcade/modes/server-words.js";
import { describeSkipped, type WordList } from "../../games/word-list.js";
import { download } from "../attachment.js";
import { FOR_MANAGERS, requireManager } from "../managers.js";
import { type Answer, type Command, Objection, whisper } from "../request.js";
import { asText, count, EMBED_COLORS } from "../text.js";

const SAMPLE = 20;
const NO_LIST = "This server has no word list. Add one with `/wordlist upload`.";

function report(list: WordList): Answer {
  const sample = list.words.split("\n", Math.min(SAMPLE, list.count)).join(", ");
  const lines = [
    `**${count(list.count, "word")} accepted**: ${sample}${list.count > SAMPLE ? ", …" : ""}`,
    ...list.skipped.map((skipped) => describeSkipped(skipped, (text) => `"${asText(text)}"`)),
    "`/hangman` uses this list unless it is given a theme.",
  ];
  return whisper({
    embeds: [
      { title: "This server's words", color: EMBED_COLORS.info, description: lines.join("\n\n") },
    ],
    file: {
      name: "accepted.txt",
      description: "The accepted words",
      bytes: Buffer.from(list.words),
    },
  });
}

export const wordlist: Command = {
  name: "wordlist",
  definition: {
    description: "This server's own Hangman words",
    ...FOR_MANAGERS,
    contexts: [InteractionContextType.Guild],
    options: [
      {
        type: Type.Subcommand,
        name: "upload",
        description: "Set or replace this server's word list",
        options: [
          {
            type: Type.Attachment,
            name: "file",
            description: "UTF-8 text up to 1 MB: a word on each line, or commas between them",
            required: true,
          },
        ],
      },
      { type: Type.Subcommand, name: "show", description: "See what was accepted and skipped" },
      { type: Type.Subcommand, name: "remove", description: "Go back to the standard words" },
    ],
  },
  whispers: true,
  async run(request, options) {
    const { arcade, place, inServer, apiUrl } = request;
    const { venue } = place;
    if (!inServer)
      throw new Objection("Word lists belong to servers. Use this in one that you manage.");
    requireManager(request, "Word lists need");
    if (options.getSubcommand() === "upload") {
      const file = await download(options.getAttachment("file", true), apiUrl);
      return report(await uploadServerWords(arcade, venue, file));
    }
    if (options.getSubcommand() === "show") {
      const list = await readServerWords(arcade, venue);
      return list ? report(list) : whisper({ content: NO_LIST });
    }
    const removed = await removeServerWords(arcade, venue);
    return whisper({
      content: removed ? "The list is removed. Running games finish on it." : NO_LIST,
    });
  },
};
