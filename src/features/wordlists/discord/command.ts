import { ApplicationCommandOptionType as Type } from "discord.js";
import { download, nameOf } from "../../../bot/attachment.js";
import { described } from "../../../bot/described.js";
import { FOR_MANAGERS, requireServerManager } from "../../../bot/managers.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Command,
  type Options,
  type Request,
  update,
  whisper,
} from "../../../bot/request.js";
import { matching, serverListChoices } from "../../../bot/suggestions.js";
import { isLanguageCode } from "../../../core/languages.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { languageChoice, languageCodes } from "../../../core/wording/language-names.js";
import { SERVER_THEME } from "../../hangman/launch.js";
import { HEADINGS } from "../headings.js";
import { listName, readList, readListNames, removeList } from "../lists.js";
import {
  cancelUpload,
  LIST_BYTES_MAX,
  layOutUpload,
  type Saved,
  uploadList,
  type Waiting,
} from "../upload.js";
import { layoutFromParts, renderPreview } from "./preview.js";
import { renderReport } from "./report.js";

const NAME = {
  type: Type.String,
  name: "name",
  ...described("command-wordlist-name"),
  autocomplete: true,
} as const;

function renderUpload({ toPlayer: t }: Request, result: Saved | Waiting): Message {
  return "list" in result ? renderReport(t, result) : renderPreview(t, result);
}

async function upload(request: Request, options: Options, name: string): Promise<Answer> {
  const { settings, apiUrl } = request;
  const language = options.getString("language")?.trim().toLowerCase() ?? settings.language;
  if (!isLanguageCode(language)) throw new Refusal("refusal-no-language");
  const attachment = options.getAttachment("file", true);
  const file = (): Promise<Buffer> =>
    download(attachment, apiUrl, {
      bytes: LIST_BYTES_MAX,
      refusal: new Refusal("refusal-list-too-long"),
    });
  const result = await uploadList(request, file, {
    name,
    fileName: nameOf(attachment),
    language,
    headings: HEADINGS,
  });
  return whisper(renderUpload(request, result));
}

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
    return update(renderUpload(request, await layOutUpload(request, id, reading, HEADINGS)));
  }
  await cancelUpload(request, id);
  return update({ content: t("list-cancelled") });
}

export const wordlist: Command = {
  name: "wordlist",
  definition: {
    ...described("command-wordlist"),
    ...FOR_MANAGERS,
    options: [
      {
        type: Type.Subcommand,
        name: "upload",
        ...described("command-wordlist-upload"),
        options: [
          {
            type: Type.Attachment,
            name: "file",
            ...described("command-wordlist-file"),
            required: true,
          },
          NAME,
          {
            type: Type.String,
            name: "language",
            ...described("command-wordlist-language"),
            autocomplete: true,
          },
        ],
      },
      {
        type: Type.Subcommand,
        name: "show",
        ...described("command-wordlist-show"),
        options: [NAME],
      },
      {
        type: Type.Subcommand,
        name: "remove",
        ...described("command-wordlist-remove"),
        options: [NAME],
      },
    ],
  },
  whispers: true,
  isForServers: true,
  async run(request, options) {
    requireServerManager(request);
    const name = listName(options.getString("name") ?? undefined);
    if (options.getSubcommand() === "upload") return upload(request, options, name);
    if (options.getSubcommand() === "show") return show(request, name);
    const removed = await removeList(request.arcade, request.place.venue, name);
    return removed
      ? whisper({ content: request.toPlayer("list-removed") })
      : notFound(request, name);
  },
  async suggest(typing) {
    const { option, typed, toPlayer } = typing;
    if (option === "name") return matching(await serverListChoices(typing), typed);
    return matching(
      languageCodes().map((code) => languageChoice(code, toPlayer.language)),
      typed,
    );
  },
  controls: { layout: chooseLayout },
};
