/** An assignment's results, for its server's managers. */

import { compact } from "es-toolkit/array";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import type { File } from "../../../../core/refusal.js";
import { bufferOf } from "../../../../core/schemas.js";
import { plainLetters, safeFileName } from "../../../../core/text.js";
import { asName, asText } from "../../../../core/wording/escape.js";
import type { Assignment } from "../../gradebook/assignments.js";
import type { Results } from "../../gradebook/results.js";

/** The zip names them all. */
const UNREADABLE_SHOWN = 8;

export function renderResults(
  { toPlayer: t, settings: { timezone } }: Request,
  assignment: Assignment,
  { sheet, zip, students, waiting, withdrawn, unreadable }: Results,
): Message {
  const names = unreadable
    .slice(0, UNREADABLE_SHOWN)
    .map(({ user, name }) => asName(name || user))
    .join(", ");
  const lines = [
    t("assignment-results", { name: asText(assignment.name), students, zone: asText(timezone) }),
    waiting > 0 && t("assignment-waiting", { count: waiting }),
    withdrawn > 0 && t("assignment-withdrawn", { count: withdrawn }),
    names && t("assignment-unreadable", { count: unreadable.length, names }),
    !zip && t("assignment-too-large"),
  ];
  const file = (extension: string, description: string, bytes: Uint8Array): File => ({
    name: `${safeFileName(plainLetters(assignment.name)) || "results"}.${extension}`,
    description,
    bytes: bufferOf(bytes),
  });
  return {
    content: compact(lines).join("\n"),
    files: compact([
      file("csv", t("assignment-sheet"), sheet),
      zip && file("zip", t("assignment-sources"), zip),
    ]),
  };
}
