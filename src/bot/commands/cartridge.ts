import { parse } from "node:path";
import { ButtonStyle, ApplicationCommandOptionType as Type } from "discord.js";
import { listCartridges } from "../../arcade/cartridges/offer.js";
import { holdUpload, takeHeldUpload } from "../../arcade/cartridges/replacing.js";
import {
  type Offered,
  readUploads,
  removeCartridge,
  UPLOADS_MAX,
  uploadCartridge,
} from "../../arcade/cartridges/uploads.js";
import { isRefusal } from "../../arcade/refusal.js";
import { bytesUsed, readLedger } from "../../arcade/storage/quota.js";
import { MiB } from "../../emulator/limits.js";
import { cartridge as game } from "../../games/cartridges/cartridge.js";
import { UNPACKED_MAX } from "../../games/cartridges/zip.js";
import { download, nameOf } from "../discord/attachment.js";
import { button, customId, pageRows, row } from "../discord/components.js";
import type { Message } from "../discord/message.js";
import { playAgain } from "../views/boards/game-view.js";
import { EMBED_COLORS } from "../views/colors.js";
import { wordRefusal } from "../views/refusals.js";
import { describeDiagnostic } from "../views/source/faults.js";
import { described } from "../wording/described.js";
import { asName, asText } from "../wording/text.js";
import { requireServerWithBot } from "./common/managers.js";
import {
  type Answer,
  type Command,
  type Options,
  type Request,
  update,
  whisper,
} from "./common/request.js";
import { suggestCartridges } from "./common/suggestions.js";

const A_PAGE = 10;

async function store(
  request: Request,
  offered: Offered,
  file: { url: string; size: number },
): Promise<Message> {
  const { toPlayer: t, apiUrl } = request;
  const {
    upload,
    isNew,
    notes = [],
  } = await uploadCartridge(request, offered, () =>
    download(file, apiUrl, { bytes: UNPACKED_MAX, refusal: { kind: "cartridge too big" } }),
  );
  const [name, title] = [upload.name, asText(upload.title)];
  const play = playAgain(t, game, [name]);
  return {
    content: t(isNew ? "cartridge-added" : "cartridge-replaced", { title, name }),
    embeds: notes.map((note) => ({
      color: EMBED_COLORS.info,
      description: describeDiagnostic(t, note, true),
    })),
    components: [row({ ...play, label: t("button-play", { game: name }) })],
  };
}

async function upload(request: Request, options: Options): Promise<Answer> {
  const { toPlayer: t } = request;
  const file = options.getAttachment("file", true);
  const [{ url, size }, fileName] = [file, nameOf(file)];
  const name = options.getString("name") ?? parse(fileName).name;
  const offered = { name, fileName, debug: options.getBoolean("debug") ?? undefined };
  try {
    return whisper(await store(request, offered, { url, size }));
  } catch (error) {
    if (!isRefusal(error, "another author")) throw error;
    const id = await holdUpload(request, { ...offered, file: { url, size } });
    const replace = button(t("button-replace"), customId("replace", id, "yes"), {
      style: ButtonStyle.Danger,
    });
    const cancel = button(t("button-cancel"), customId("replace", id));
    return whisper({ ...wordRefusal(t, error), components: [row(replace, cancel)] });
  }
}

async function replace(request: Request, id = "", confirmed = ""): Promise<Answer> {
  const { file, ...offered } = await takeHeldUpload(request, id);
  if (!confirmed) return update({ content: request.toPlayer("play-cancelled") });
  return update(await store(request, { ...offered, isSure: true }, file));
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
    replace,
    cartridges: async (request, page) => update(await list(request, Number(page))),
  },
};
