import { ApplicationCommandOptionType as Type } from "discord.js";
import { download, nameOf } from "../../../bot/attachment.js";
import { button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { FOR_MANAGERS, requireServerManager, requireServerWithBot } from "../../../bot/managers.js";
import type { Request } from "../../../bot/request.js";
import { type Answer, type Command, type Options, update, whisper } from "../../../bot/request.js";
import { suggestExercises } from "../../../bot/suggestions.js";
import { Refusal } from "../../../core/refusal.js";
import { UNPACKED_MAX } from "../../../programs/zip.js";
import { exerciseName, readOwnExercises } from "../course/exercises.js";
import {
  checkRemovable,
  countOfClass,
  removeExercise,
  uploadExercise,
} from "../course/teaching.js";
import { workOn } from "../gradebook/students.js";
import { storageWarning } from "./storage.js";
import { dangerButton } from "./views/teaching.js";

async function upload(request: Request, options: Options): Promise<Answer> {
  const { toPlayer: t, apiUrl } = request;
  const file = options.getAttachment("file", true);
  const { name, change, hasRandom } = await uploadExercise(
    request,
    { name: options.getString("name") ?? undefined, fileName: nameOf(file) },
    () =>
      download(file, apiUrl, {
        bytes: UNPACKED_MAX,
        refusal: new Refusal("refusal-exercise-too-big"),
      }),
  );
  void request.rejudging.start(request.place.venue);
  const lines = [t(`lab-exercise-${change}`, { name }), ...(hasRandom ? [] : [t("lab-no-random")])];
  return whisper({
    content: lines.join("\n"),
    components: [row(button(t("button-open", { name }), customId("exercise", name)))],
  });
}

/** @param agreed how many submissions the manager has agreed to erase. If more have come, it asks again */
async function remove(request: Request, name = "", agreed = "-1"): Promise<Answer> {
  const { arcade, place, toPlayer: t } = request;
  requireServerManager(request);
  await checkRemovable(arcade.store, place.venue, name);
  const count = await countOfClass(request, (student) => workOn(student, name).attempts.length);
  const answer = request.tapped ? update : whisper;
  if (count > Number(agreed))
    return answer({
      content: t("lab-exercise-remove", { name, count }),
      components: [
        row(
          dangerButton(t("button-erase"), customId("remove exercise", name, count)),
          button(t("button-cancel"), customId("keep exercise")),
        ),
      ],
    });
  await removeExercise(request, name);
  return answer({ content: t("lab-exercise-removed") });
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
    const answer = await (options.getSubcommand() === "upload"
      ? upload(request, options)
      : remove(request, exerciseName(options.getString("name", true))));
    return { ...answer, aside: await storageWarning(request) };
  },
  controls: {
    "remove exercise": remove,
    "keep exercise": ({ toPlayer: t }) => update({ content: t("forget-cancelled") }),
  },
  suggest: (typing) => suggestExercises(typing, readOwnExercises),
};
