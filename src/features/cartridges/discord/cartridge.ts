import { parse } from "node:path";
import { attachment } from "../../../bot/attachment.js";
import { type Command, withOptions } from "../../../bot/command.js";
import { button, customId, DANGER, PRIMARY, pageRows, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import type { Attachment } from "../../../core/arcade.js";
import { pageOf } from "../../../core/pages.js";
import { isRefusal } from "../../../core/refusal.js";
import { shortened } from "../../../core/text.js";
import { asName, asText } from "../../../core/wording/escape.js";
import { MiB } from "../../../emulator/limits.js";
import { bytesUsed, readLedger } from "../../../programs/quota.js";
import { describeNotes } from "../../../programs/wording.js";
import { playAgain } from "../../play/discord/views/game-view.js";
import { cartridge as game } from "../game.js";
import { listCartridges } from "../offer.js";
import {
  heldUploads,
  type Offered,
  readUploads,
  removeCartridge,
  UPLOADS_MAX,
  uploadCartridge,
} from "../uploads.js";
import { suggestCartridges } from "./suggestions.js";

const A_PAGE = 10;
const PATH_SHOWN = 100;

/** What each answer to a question adds to the upload that waits. Any other cancels it. */
const ANSWERS = {
  yes: { isSure: true },
  sources: { use: "sources" },
  executable: { use: "executable" },
} as const;

async function saveUpload(request: Request, offered: Offered, file: Attachment): Promise<Message> {
  const { toPlayer: t } = request;
  const { upload, isNew, notes = [], prebuilt } = await uploadCartridge(request, offered, file);
  const [name, title] = [upload.name, asText(upload.title)];
  const play = playAgain(t, game, [name]);
  const lines = [
    t(isNew ? "cartridge-added" : "cartridge-replaced", { title, name }),
    prebuilt && t("cartridge-prebuilt", { executable: asText(shortened(prebuilt, PATH_SHOWN)) }),
  ];
  return {
    content: lines.filter(Boolean).join("\n"),
    embeds: describeNotes(t, notes, true).map((description) => ({
      color: EMBED_COLORS.info,
      description,
    })),
    components: [row({ ...play, label: t("button-play", { game: name }) })],
  };
}

/** Saves the upload. If that needs an answer first, it holds the upload and asks. */
async function saveOrAsk(request: Request, offered: Offered, file: Attachment): Promise<Message> {
  const { toPlayer: t } = request;
  try {
    return await saveUpload(request, offered, file);
  } catch (error) {
    const isTaken = isRefusal(error, "refusal-another-author");
    if (!isTaken && !isRefusal(error, "refusal-sources-or-executable")) throw error;
    const id = await heldUploads.hold(request, { ...offered, file });
    const answerId = (value: keyof typeof ANSWERS): string => customId("replace", id, value);
    const answers = isTaken
      ? [button(t("button-replace"), answerId("yes"), DANGER)]
      : [
          button(t("button-build-sources"), answerId("sources"), PRIMARY),
          button(t("button-use-executable"), answerId("executable")),
        ];
    const cancel = button(t("button-cancel"), customId("replace", id));
    return { ...error.wordFor(t), components: [row(...answers, cancel)] };
  }
}

async function answerQuestion(request: Request, id = "", answer = ""): Promise<Answer> {
  const { file, ...offered } = await request.arcade.store.transact((transaction) =>
    heldUploads.take(request, transaction, id),
  );
  const chosen = ANSWERS[answer as keyof typeof ANSWERS];
  if (!chosen) return update({ content: request.toPlayer("play-cancelled") });
  return update(
    await saveOrAsk(request, { ...offered, ...chosen }, attachment(file, request.bot.apiUrl)),
  );
}

async function describeUse({ arcade, place, toPlayer: t }: Request): Promise<string> {
  const used = Math.ceil((10 * bytesUsed(await readLedger(arcade.store, place.venue))) / MiB) / 10;
  return t("cartridge-storage", { used, most: arcade.installation.quota / MiB });
}

async function list(request: Request, page = 1): Promise<Message> {
  const { arcade, place, toPlayer: t } = request;
  const all = await listCartridges(arcade, place.venue);
  const { from, ...paging } = pageOf(all.length, A_PAGE, page);
  const lines = all.slice(from, from + A_PAGE).map((each) => {
    const origin =
      "program" in each
        ? t("cartridge-by-operator")
        : t("cartridge-by", { who: asName(each.author?.name ?? t("board-a-player")) });
    const isTitled = each.title.toLowerCase() !== each.name.toLowerCase();
    return `\`${each.name}\`${isTitled ? ` **${asText(each.title)}**` : ""} · ${origin}`;
  });
  const uploads = all.filter((each) => !("program" in each)).length;
  const footer = [
    arcade.installation.takesUploads && t("cartridge-room", { used: uploads, most: UPLOADS_MAX }),
    request.managesServer && (await describeUse(request)),
  ]
    .filter(Boolean)
    .join(" · ");

  return {
    embeds: [
      {
        title: t("stats-cartridges"),
        color: EMBED_COLORS.info,
        description: lines.join("\n") || t("cartridge-none"),
        footer: footer ? { text: footer } : undefined,
      },
    ],
    components: pageRows(t, paging, (to) => customId("cartridges", to)),
  };
}

export const cartridgeCommand: Command = {
  name: "cartridge",
  whispers: true,
  isForServers: true,
  needsBot: true,
  run: {
    upload: withOptions(
      {
        file: { type: "attachment", required: true },
        name: { type: "string" },
        debug: { type: "boolean" },
      },
      async (request, { file, name = parse(file.name).name, debug }) =>
        whisper(await saveOrAsk(request, { name, debug }, file)),
    ),
    list: async (request) => whisper(await list(request)),
    remove: withOptions(
      {
        name: {
          type: "string",
          about: "command-play-game",
          required: true,
          suggest: (typing) =>
            suggestCartridges(typing, readUploads(typing.arcade.store, typing.venue)),
        },
      },
      async (request, { name }) => {
        await removeCartridge(request, name);
        return whisper({ content: request.toPlayer("cartridge-removed") });
      },
    ),
  },
  controls: {
    replace: answerQuestion,
    cartridges: async (request, page) => update(await list(request, Number(page))),
  },
};
