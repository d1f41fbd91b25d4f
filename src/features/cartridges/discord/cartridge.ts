import { parse } from "node:path";
import {
  type APIButtonComponentWithCustomId as Button,
  ButtonStyle,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { download, nameOf } from "../../../bot/attachment.js";
import { EMBED_COLORS } from "../../../bot/colors.js";
import { button, customId, pageRows, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { requireServerWithBot } from "../../../bot/managers.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Command,
  type Options,
  type Request,
  update,
  whisper,
} from "../../../bot/request.js";
import { suggestCartridges } from "../../../bot/suggestions.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { shortened } from "../../../core/text.js";
import { asName, asText } from "../../../core/wording/escape.js";
import { MiB } from "../../../emulator/limits.js";
import { bytesUsed, readLedger } from "../../../programs/quota.js";
import { describeDiagnostic } from "../../../programs/wording.js";
import { UNPACKED_MAX } from "../../../programs/zip.js";
import { playAgain } from "../../play/discord/views/game-view.js";
import { cartridge as game } from "../game.js";
import { listCartridges } from "../offer.js";
import { holdUpload, takeHeldUpload } from "../replacing.js";
import {
  type Offered,
  readUploads,
  removeCartridge,
  UPLOADS_MAX,
  uploadCartridge,
} from "../uploads.js";

const A_PAGE = 10;
const PATH_SHOWN = 100;

interface Attached {
  readonly url: string;
  readonly size: number;
}

/** What each answer to a question adds to the upload that waits. Any other cancels it. */
const ANSWERS = {
  yes: { isSure: true },
  sources: { use: "sources" },
  executable: { use: "executable" },
} as const;

async function store(request: Request, offered: Offered, file: Attached): Promise<Message> {
  const { toPlayer: t, apiUrl } = request;
  const {
    upload,
    isNew,
    notes = [],
    prebuilt,
  } = await uploadCartridge(request, offered, () =>
    download(file, apiUrl, {
      bytes: UNPACKED_MAX,
      refusal: new Refusal("refusal-cartridge-too-big"),
    }),
  );
  const [name, title] = [upload.name, asText(upload.title)];
  const play = playAgain(t, game, [name]);
  const lines = [
    t(isNew ? "cartridge-added" : "cartridge-replaced", { title, name }),
    prebuilt && t("cartridge-prebuilt", { executable: asText(shortened(prebuilt, PATH_SHOWN)) }),
  ];
  return {
    content: lines.filter(Boolean).join("\n"),
    embeds: notes.map((note) => ({
      color: EMBED_COLORS.info,
      description: describeDiagnostic(t, note, true),
    })),
    components: [row({ ...play, label: t("button-play", { game: name }) })],
  };
}

/** Stores the upload, or holds it and asks what stands in the way. */
async function storeOrAsk(request: Request, offered: Offered, file: Attached): Promise<Message> {
  const { toPlayer: t } = request;
  try {
    return await store(request, offered, file);
  } catch (error) {
    const isTaken = isRefusal(error, "refusal-another-author");
    if (!isTaken && !isRefusal(error, "refusal-sources-or-executable")) throw error;
    const id = await holdUpload(request, { ...offered, file });
    const answer = (label: string, value: keyof typeof ANSWERS, style: Button["style"]): Button =>
      button(t(label), customId("replace", id, value), { style });
    const answers = isTaken
      ? [answer("button-replace", "yes", ButtonStyle.Danger)]
      : [
          answer("button-build-sources", "sources", ButtonStyle.Primary),
          answer("button-use-executable", "executable", ButtonStyle.Secondary),
        ];
    const cancel = button(t("button-cancel"), customId("replace", id));
    return { ...error.wordFor(t), components: [row(...answers, cancel)] };
  }
}

async function upload(request: Request, options: Options): Promise<Answer> {
  const file = options.getAttachment("file", true);
  const [{ url, size }, fileName] = [file, nameOf(file)];
  const name = options.getString("name") ?? parse(fileName).name;
  const offered = { name, fileName, debug: options.getBoolean("debug") ?? undefined };
  return whisper(await storeOrAsk(request, offered, { url, size }));
}

async function answerQuestion(request: Request, id = "", answer = ""): Promise<Answer> {
  const { file, ...offered } = await takeHeldUpload(request, id);
  const chosen = ANSWERS[answer as keyof typeof ANSWERS];
  if (!chosen) return update({ content: request.toPlayer("play-cancelled") });
  return update(await storeOrAsk(request, { ...offered, ...chosen }, file));
}

async function describeUse({ arcade, place, toPlayer: t }: Request): Promise<string> {
  const used = Math.ceil((10 * bytesUsed(await readLedger(arcade.store, place.venue))) / MiB) / 10;
  return t("cartridge-storage", { used, most: arcade.installation.quota / MiB });
}

async function list(request: Request, page = 1): Promise<Message> {
  const { arcade, place, toPlayer: t } = request;
  const all = await listCartridges(arcade, place.venue);
  const lines = all.slice((page - 1) * A_PAGE, page * A_PAGE).map((each) => {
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
  const pages = Math.ceil(all.length / A_PAGE);
  return {
    embeds: [
      {
        title: t("stats-cartridges"),
        color: EMBED_COLORS.info,
        description: lines.join("\n") || t("cartridge-none"),
        footer: footer ? { text: footer } : undefined,
      },
    ],
    components: pageRows(t, { page, pages }, (to) => customId("cartridges", to)),
  };
}

export const cartridge: Command = {
  name: "cartridge",
  definition: {
    ...described("command-cartridge"),
    options: [
      {
        type: Type.Subcommand,
        name: "upload",
        ...described("command-cartridge-upload"),
        options: [
          {
            type: Type.Attachment,
            name: "file",
            ...described("command-cartridge-file"),
            required: true,
          },
          { type: Type.String, name: "name", ...described("command-cartridge-name") },
          { type: Type.Boolean, name: "debug", ...described("command-cartridge-debug") },
        ],
      },
      { type: Type.Subcommand, name: "list", ...described("command-cartridge-list") },
      {
        type: Type.Subcommand,
        name: "remove",
        ...described("command-cartridge-remove"),
        options: [
          {
            type: Type.String,
            name: "name",
            ...described("command-play-game"),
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
    if (options.getSubcommand() === "upload") return upload(request, options);
    if (options.getSubcommand() === "list") return whisper(await list(request));
    await removeCartridge(request, options.getString("name", true));
    return whisper({ content: request.toPlayer("cartridge-removed") });
  },
  suggest: (typing) => suggestCartridges(typing, readUploads(typing.arcade.store, typing.venue)),
  controls: {
    replace: answerQuestion,
    cartridges: async (request, page) => update(await list(request, Number(page))),
  },
};
