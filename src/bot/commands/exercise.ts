import { ApplicationCommandOptionType as Type } from "discord.js";
import { readOwnExercises } from "../../arcade/labs/exercises.js";
import { removeExercise, uploadExercise } from "../../arcade/labs/teaching.js";
import { UNPACKED_MAX } from "../../games/cartridges/zip.js";
import { download, nameOf } from "../discord/attachment.js";
import { button, customId, row } from "../discord/components.js";
import { described } from "../wording/described.js";
import { FOR_MANAGERS, requireServerManager, requireServerWithBot } from "./common/managers.js";
import type { Request } from "./common/request.js";
import { type Answer, type Command, type Options, whisper } from "./common/request.js";
import { suggestExercises } from "./common/suggestions.js";

async function upload(request: Request, options: Options): Promise<Answer> {
  const { toPlayer: t, apiUrl } = request;
  const file = options.getAttachment("file", true);
  const { name, change } = await uploadExercise(
    request,
    { name: options.getString("name") ?? undefined, fileName: nameOf(file) },
    () => download(file, apiUrl, { bytes: UNPACKED_MAX, refusal: { kind: "exercise too big" } }),
  );
  return whisper({
    content: t(`lab-exercise-${change}`, { name }),
    components: [row(button(t("button-open", { name }), customId("exercise", name)))],
  });
}

export const exercise: Command = {
  name: "exercise",
  definition: {
    ...described("command-exercise"),
    ...FOR_MANAGERS,
    options: [
      {
        type: Type.Subcommand,
        name: "upload",
        ...described("command-exercise-upload"),
        options: [
          {
            type: Type.Attachment,
            name: "file",
            ...described("command-exercise-file"),
            required: true,
          },
          { type: Type.String, name: "name", ...described("command-exercise-name") },
        ],
      },
      {
        type: Type.Subcommand,
        name: "remove",
        ...described("command-exercise-remove"),
        options: [
          {
            type: Type.String,
            name: "name",
            ...described("command-lab-exercise"),
            required: true,
            autocomplete: true,
          },
        ],
      },
    ],
  },
  whispers: true,
  isForServers: true,
  needsBot: true,
  async run(request, options) {
    requireServerWithBot(request);
    requireServerManager(request);
    if (options.getSubcommand() === "upload") return upload(request, options);
    await removeExercise(request, options.getString("name", true));
    return whisper({ content: request.toPlayer("lab-exercise-removed") });
  },
  suggest: (typing) => suggestExercises(typing, readOwnExercises),
};
