/** An assignment's results, for those who mark it. */

import { compact } from "es-toolkit/array";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import type { File } from "../../../../core/refusal.js";
import { bufferOf } from "../../../../core/schemas.js";
import { plainLetters, safeFileName } from "../../../../core/text.js";
import { asName, asText } from "../../../../core/wording/escape.js";
import type { Assignment } from "../../gradebook/assignments.js";
import type { Results } from "../../gradebook/results.js";

const NAMES_SHOWN = 8;

export function renderResults(
  { toPlayer: t, settings: { timezone } }: Request,
  assignment: Assignment,
  { sheet, zip, next, students, waiting, unmarked, withdrawn, returned, unreadable }: Results,
  part: number,
): Message {
  const names = unreadable
    .slice(0, NAMES_SHOWN)
    .map(({ user, name }) => asName(name || user))
    .join(", ");
  const isInParts = part > 1 || !!next;
  const lines = [
    t("assignment-results", { name: asText(assignment.name), students, zone: asText(timezone) }),
    waiting > 0 && t("assignment-waiting", { count: waiting }),
    unmarked > 0 && t("assignment-unmarked", { count: unmarked }),
    withdrawn > 0 && t("assignment-withdrawn", { count: withdrawn }),
    returned.length > 0 &&
      t("assignment-returned", {
        count: returned.length,
        names: returned.slice(0, NAMES_SHOWN).map(asName).join(", "),
      }),
    names && t("assignment-unreadable", { count: unreadable.length, names }),
    isInParts && t("assignment-part", { number: part, count: part + (next?.parts ?? 0) }),
  ];
  const file = (ending: string, description: string, bytes: Uint8Array): File => ({
    name: `${safeFileName(plainLetters(assignment.name)) || "results"}${ending}`,
    description,
    bytes: bufferOf(bytes),
  });
  return {
    content: compact(lines).join("\n"),
    files: compact([
      part === 1 && file(".csv", t("assignment-sheet"), sheet),
      file(isInParts ? `-${part}.zip` : ".zip", t("assignment-sources"), zip),
    ]),
  };
}
