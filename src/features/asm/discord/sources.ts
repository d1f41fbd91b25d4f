/** Getting a source from a player: as a file, or typed in a modal. */

import { ask, button, type Prompt, row } from "../../../bot/components.js";
import { explain } from "../../../bot/failures.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { type Source, saveDraft } from "../records.js";
import { checkMayAssemble } from "../runs.js";
import { sourceFile } from "./view.js";

/** Discord's limit for a text input. */
export const TYPED_MAX = 4000;

export function askForSource(
  request: Request,
  id: string,
  prompt: Pick<Prompt, "title" | "label" | "placeholder" | "value">,
): Answer {
  const { value } = prompt;
  checkMayAssemble(request);
  if (value && value.length > TYPED_MAX)
    throw new Refusal("refusal-too-long-to-edit", { most: TYPED_MAX });
  return ask(id, { ...prompt, maxLength: TYPED_MAX, isMultiline: true, value: value || undefined });
}

/**
 * A modal forgets its text. So if that could not be taken, it is kept for Edit, or else handed back.
 * @param editId the `custom_id` that opens the draft again
 */
export function keepTyped(
  request: Request,
  err: unknown,
  given: Source,
  editId: (draft: string) => string,
): Promise<Answer> {
  const { arcade, toPlayer: t } = request;
  const { outcome, message } = explain(t, err);
  if (outcome === "failed") arcade.log.error({ err }, "A typed source could not be taken");
  return saveDraft(request, given).then(
    (id) => whisper({ ...message, components: [row(button(t("button-edit"), editId(id)))] }),
    () => whisper({ ...message, files: [sourceFile(t, given)] }),
  );
}
