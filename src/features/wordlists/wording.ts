/** What was wrong with a list's file, for its owner. */

import { type File, Refusal } from "../../core/refusal.js";
import { shortened } from "../../core/text.js";
import { asText } from "../../core/wording/escape.js";
import type { Translate } from "../../core/wording/translate.js";
import { listingOf, type Skipped, type WordListFault } from "./fault.js";

const EXAMPLES_MAX = 3;
const EXAMPLE_LENGTH = 20;

function heading(t: Translate, { count, reason }: Skipped): string {
  return t("list-skipped", { count, reason: t(`skipped-${reason}`) });
}

/** @param escaped makes the file's text safe where it will be shown */
export function describeSkipped(t: Translate, skipped: Skipped, escaped = asText): string {
  const shown = skipped.examples
    .slice(0, EXAMPLES_MAX)
    .map(({ line, text }) =>
      t("list-example", { text: escaped(shortened(text, EXAMPLE_LENGTH)), line: String(line) }),
    );
  return `${heading(t, skipped)}: ${shown.join(", ")}${skipped.count > shown.length ? ", …" : ""}`;
}

export function describeHeader(
  t: Translate,
  { line, text }: { line: number; text: string },
  escaped = asText,
): string {
  return t("list-header", { line: String(line), text: escaped(text) });
}

export function describeFault(t: Translate, fault: WordListFault): string {
  if (!("skipped" in fault))
    return t(fault.kind === "not UTF-8" ? "list-not-utf8" : "list-other-json");
  const { kind, count, skipped } = fault;
  const cause = kind === "scrap" ? t("list-scrap", { count }) : t("list-no-words");
  return [cause, ...skipped.map((group) => heading(t, group))].join("\n");
}

export function skippedFiles(t: Translate, skipped: readonly Skipped[]): File[] {
  if (skipped.length === 0) return [];
  const parts = skipped.flatMap((group, at) => [
    Buffer.from(`${at > 0 ? "\n" : ""}${heading(t, group)}\n`),
    group.listing ?? listingOf(group),
    Buffer.from(!group.listing && group.count > group.examples.length ? "…\n" : ""),
  ]);
  const bytes = Buffer.concat(parts);
  return [{ name: "skipped.txt", description: t("list-skipped-file"), bytes }];
}

export function listRefusal(fault: WordListFault): Refusal {
  return new Refusal("list-unchanged", (t) => ({
    content: `${describeFault(t, fault)}\n${t("list-unchanged")}`,
    files: "skipped" in fault ? skippedFiles(t, fault.skipped) : undefined,
  }));
}
