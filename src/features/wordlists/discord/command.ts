import { type Command, type Typing, withOptions } from "../../../bot/command.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Request,
  requireServerManager,
  update,
  whisper,
} from "../../../bot/request.js";
import { matching } from "../../../bot/suggestions.js";
import { isLanguageCode } from "../../../core/languages.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { languageChoice, languageCodes } from "../../../core/wording/language-names.js";
import { listName, readList, readListNames, removeList } from "../lists.js";
import { SERVER_THEME } from "../shipped.js";
import { cancelUpload, layOutUpload, type Saved, uploadList, type Waiting } from "../upload.js";
import { layoutFromParts, renderPreview } from "./preview.js";
import { renderReport } from "./report.js";
import { serverListChoices } from "./suggestions.js";

const NAME = {
  type: "string",
  suggest: async (typing: Typing) => matching(await serverListChoices(typing), typing.typed),
} as const;

function renderUpload({ toPlayer: t }: Request, result: Saved | Waiting): Message {
  return "list" in result ? renderReport(t, result) : renderPreview(t, result);
}

const upload = withOptions(
  {
    file: { type: "attachment", required: true },
    name: NAME,
    language: {
      type: "string",
      suggest: ({ typed, toPlayer }) =>
        matching(
          languageCodes().map((code) => languageChoice(code, toPlayer.language)),
          typed,
        ),
    },
  },
  async (request, given) => {
    const name = listName(given.name);
    const language = given.language?.trim().toLowerCase() ?? request.settings.language;
    if (!isLanguageCode(language)) throw new Refusal("refusal-no-language");
    return whisper(renderUpload(request, await uploadList(request, given.file, name, language)));
  },
);

async function describeNames({ arcade, place, toPlayer: t }: Request): Promise<string | undefined> {
  const names = await readListNames(arcade.store, place.venue);
  return names.length > 0 ? t("list-names", { names: asText(names.join(", ")) }) : undefined;
}

async function notFound(request: Request, name: string): Promise<Answer> {
  const { toPlayer: t } = request;
  const others = await describeNames(request);
  if (name !== SERVER_THEME)
    return whisper({ content: `${t("list-no-such")} ${others ?? ""}`.trim() });
  return whisper({ content: others ? `${t("list-no-default")} ${others}` : t("list-none") });
}

async function show(request: Request, name: string): Promise<Answer> {
  const list = await readList(request.arcade.store, request.place.venue, name);
  if (!list) return notFound(request, name);
  const { embeds = [], files } = renderReport(request.toPlayer, { name, list });
  const description = name === SERVER_THEME ? await describeNames(request) : undefined;
  return whisper({ embeds: description ? [...embeds, { description }] : embeds, files });
}

async function chooseLayout(
  request: Request,
  id = "",
  action = "",
  ...parts: string[]
): Promise<Answer> {
  const { toPlayer: t } = request;
  requireServerManager(request);
  if (action !== "cancel") {
    const reading = { layout: layoutFromParts(parts), isSure: action === "save" };
    return update(renderUpload(request, await layOutUpload(request, id, reading)));
  }
  await cancelUpload(request, id);
  return update({ content: t("list-cancelled") });
}

async function remove(request: Request, name: string): Promise<Answer> {
  const removed = await removeList(request.arcade, request.place.venue, name);
  return removed ? whisper({ content: request.toPlayer("list-removed") }) : notFound(request, name);
}

export const wordlistCommand: Command = {
  name: "wordlist",
  whispers: true,
  isForServers: true,
  isForManagers: true,
  run: {
    upload,
    show: withOptions({ name: NAME }, (request, { name }) => show(request, listName(name))),
    remove: withOptions({ name: NAME }, (request, { name }) => remove(request, listName(name))),
  },
  controls: { layout: chooseLayout },
};
