/** A hand-in's files, for a marker. A phone shows a picture or a code block, and opens little else. */

import { posix } from "node:path";
import { attempt } from "es-toolkit/util";
import { customId, menu, pageRows } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { CHOICE_MAX, DESCRIPTION_MAX } from "../../../bot/limits.js";
import type { Message } from "../../../bot/message.js";
import type { Request } from "../../../bot/request.js";
import { pageOf } from "../../../core/pages.js";
import { bufferOf } from "../../../core/schemas.js";
import { safeFileName, shortened } from "../../../core/text.js";
import { asName, asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { isZip } from "../../../programs/zip.js";
import { isSourceName } from "../../../toolchain/source.js";
import { readHandIn, type Submission } from "../gradebook/stored-submission.js";
import { readFileJob } from "../jobs.js";

const A_PAGE = 25;
const TEXT_SHOWN = 3500;

/** With the start of its text, if it is text. */
function preview(t: Translate, path: string, bytes: Uint8Array): Message {
  const { name, ext } = posix.parse(path);
  // A character that is cut in two at the end must not make it unreadable.
  const [, start] = attempt(() =>
    new TextDecoder("utf-8", { fatal: true }).decode(bytes.subarray(0, 4 * TEXT_SHOWN), {
      stream: true,
    }),
  );
  const text = start?.includes("\0") ? undefined : start?.replace(/[^\P{Cc}\n\t]/gu, "");
  const language = isSourceName(path) ? "arm" : "text";
  const description = text
    ? codeBlock(shortened(text, TEXT_SHOWN), DESCRIPTION_MAX, language)
    : undefined;
  const isPicture = /^\.(png|jpe?g|gif|webp)$/i.test(ext);
  const file = {
    // An embed can name only a file whose name is plain ASCII.
    name: (isPicture ? "picture" : safeFileName(name) || "file") + (/^\.\w+$/.test(ext) ? ext : ""),
    description: t("source-file"),
    bytes: bufferOf(bytes),
  };
  const image = isPicture && bytes.length > 0 ? { url: `attachment://${file.name}` } : undefined;
  return {
    embeds: [{ title: shortened(asText(path), 250), color: EMBED_COLORS.info, description, image }],
    files: bytes.length > 0 ? [file] : [],
  };
}

/** @param index of a file in the zip. With none, the hand-in is given as it was sent */
export async function showFiles(
  request: Request,
  id: string,
  sent: Submission,
  wantedPage = 1,
  index?: number,
): Promise<Message> {
  const {
    arcade,
    place: { venue },
    toPlayer: t,
  } = request;
  const handIn = await readHandIn(arcade.store, venue, sent);
  const whole =
    typeof handIn.source === "string" ? Buffer.from(handIn.source) : (handIn.source as Buffer);
  if (!isZip(whole)) return preview(t, sent.name, whole);
  const { paths, bytes } = await arcade.workers.run(readFileJob, { ...handIn, index }, { venue });
  const { from, ...paging } = pageOf(paths.length, A_PAGE, wantedPage);
  const options = paths
    .slice(from, from + A_PAGE)
    .map((path, at) => ({ label: shortened(path, CHOICE_MAX), value: String(from + at) }));
  const idOf = (page: number): string => customId("handed in", id, "files", page);
  return {
    content: asName(sent.studentName),
    ...preview(t, (bytes && paths[index ?? 0]) || sent.name, bytes ?? whole),
    components: [
      ...(options.length > 0 ? [menu(idOf(paging.page), t("menu-open-file"), options)] : []),
      ...pageRows(t, paging, idOf),
    ],
  };
}
