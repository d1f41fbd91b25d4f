import { compact } from "es-toolkit/array";
import { type Command, withOptions } from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import {
  type Answer,
  type Request,
  requireServerManager,
  update,
  whisper,
} from "../../../bot/request.js";
import type { Attachment } from "../../../core/arcade.js";
import { exerciseName, readOwnExercises } from "../course/exercises.js";
import {
  checkRemovable,
  countOfClass,
  removeExercise,
  uploadExercise,
} from "../course/teaching.js";
import { workOn } from "../gradebook/students.js";
import { judgesOf } from "./judges.js";
import { storageWarning } from "./storage.js";
import { suggestExercises } from "./suggestions.js";

async function upload(request: Request, file: Attachment, typed?: string): Promise<Answer> {
  const { toPlayer: t } = request;
  const { name, change, hasRandom, isOpen } = await uploadExercise(request, file, typed);
  void judgesOf(request.bot).rejudging.start(request.place.venue);
  const lines = [
    t(`lab-exercise-${change}`, { name }),
    ...compact([!hasRandom && t("lab-no-random"), isOpen && t("lab-is-open")]),
  ];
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
  const erase = button(t("button-erase"), customId("remove exercise", name, count), DANGER);
  const cancel = button(t("button-cancel"), customId("keep exercise"));
  const content = t("lab-exercise-remove", { name, count });
  if (count > Number(agreed)) return answer({ content, components: [row(erase, cancel)] });
  await removeExercise(request, name);
  return answer({ content: t("lab-exercise-removed") });
}

export const exerciseCommand: Command = {
  name: "exercise",
  whispers: true,
  isForServers: true,
  needsBot: true,
  isForManagers: true,
  run: {
    upload: withOptions(
      { file: { type: "attachment", required: true }, name: { type: "string" } },
      (request, { file, name }) => upload(request, file, name),
    ),
    remove: withOptions(
      {
        name: {
          type: "string",
          about: "command-lab-exercise",
          required: true,
          suggest: (typing) => suggestExercises(typing, readOwnExercises),
        },
      },
      (request, { name }) => remove(request, exerciseName(name)),
    ),
  },
  aside: storageWarning,
  controls: {
    "remove exercise": remove,
    "keep exercise": ({ toPlayer: t }) => update({ content: t("forget-cancelled") }),
  },
};
