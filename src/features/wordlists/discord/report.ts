import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import { shortened } from "../../../core/text.js";
import { asText } from "../../../core/wording/escape.js";
import { languageName } from "../../../core/wording/language-names.js";
import type { Translate } from "../../../core/wording/translate.js";
import { SERVER_THEME } from "../shipped.js";
import type { Saved } from "../upload.js";
import { describeHeader, describeSkipped, skippedFiles } from "../wording.js";

const SAMPLE = 20;
const SAMPLE_LENGTH = 400;

/** The report on an uploaded word list. */
export function renderReport(t: Translate, { name, list }: Saved): Message {
  const { words, count, language, header, skipped } = list;
  const entries = words.split("\n", Math.min(SAMPLE, count)).map((line) => line.split("\t")[0]);
  const lines = [
    asText(shortened(`${entries.join(", ")}${count > SAMPLE ? ", …" : ""}`, SAMPLE_LENGTH)),
    header && describeHeader(t, header),
    ...skipped.map((group) => describeSkipped(t, group)),
    t("list-language", { language: languageName(language, t.language) }),
    name === SERVER_THEME ? t("list-is-default") : t("list-is-named", { name }),
  ];
  return {
    embeds: [
      {
        title: t("list-accepted", { count }),
        color: EMBED_COLORS.info,
        description: lines.filter(Boolean).join("\n\n"),
      },
    ],
    files: [
      { name: "accepted.txt", description: t("list-accepted-file"), bytes: Buffer.from(words) },
      ...skippedFiles(t, skipped),
    ],
  };
}
