/** Why a source did not build, and what a board would not forgive. */

import { compact } from "es-toolkit/array";
import { singleLine } from "../core/text.js";
import { asText, codeBlock } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import { SOURCES_MAX } from "../toolchain/assemble.js";
import type { Diagnostic } from "../toolchain/diagnostics.js";
import type { BuildFault } from "../toolchain/fault.js";
import { SOURCE_BYTES_MAX } from "../toolchain/source.js";
import type { PlacedWarning } from "./warnings.js";

const PANEL_MAX = 900;

/** How text is shown: in Discord by default, or else in a terminal. */
export interface Markup {
  readonly text: (text: string) => string;
  readonly block: (lines: string, maxLength?: number) => string;
  /** How many errors or warnings are shown. The rest are counted. */
  readonly listed: number;
}

export const IN_DISCORD: Markup = {
  text: asText,
  block: (lines, maxLength = PANEL_MAX) => codeBlock(lines, maxLength),
  listed: 3,
};

/** As in `game.s, line 12`, or without the file. */
function placeOf(t: Translate, line: number, file: string | false): string {
  const place = t("source-line", { line: String(line) });
  return file === false ? place : `${file}, ${place}`;
}

function describeDiagnostic(
  t: Translate,
  { message, isError, place, hint }: Diagnostic,
  namesFile: boolean,
  markup = IN_DISCORD,
): string {
  if (!message && !isError && place)
    return t("source-warning", {
      place: placeOf(t, place.line, namesFile && markup.text(place.file)),
      cause: t(`source-hint-${hint}`),
    });
  const kind = t(isError ? "source-error" : "source-note");
  return [
    place
      ? `${kind}, ${placeOf(t, place.line, namesFile && markup.text(place.file))}:`
      : `${kind}:`,
    markup.block(place ? compact([place.text, message]).join("\n→ ") : message),
    hint && t(`source-hint-${hint}`),
  ]
    .filter(Boolean)
    .join("\n");
}

function listOf<Item>(
  t: Translate,
  items: readonly Item[],
  describe: (item: Item) => string,
  { listed }: Markup,
  count = items.length,
): string[] {
  const parts = items.slice(0, listed).map(describe);
  return count > parts.length
    ? [...parts, t("board-and-more", { count: count - parts.length })]
    : parts;
}

export function describeNotes(
  t: Translate,
  notes: readonly Diagnostic[],
  namesFiles: boolean,
  markup = IN_DISCORD,
): string[] {
  return listOf(t, notes, (note) => describeDiagnostic(t, note, namesFiles, markup), markup);
}

export function describeSourceFault(t: Translate, fault: BuildFault, markup = IN_DISCORD): string {
  switch (fault.kind) {
    case "errors": {
      const { diagnostics, count, namesFiles, dialect } = fault;
      const describe = (each: Diagnostic): string =>
        describeDiagnostic(t, each, namesFiles, markup);
      const parts = [
        ...listOf(t, diagnostics, describe, markup, count),
        dialect && t(`source-dialect-${dialect}`),
      ];
      return compact(parts).join("\n\n") || t("failure-other");
    }
    case "dialect":
      return t(`source-dialect-${fault.dialect}`);
    case "no-tools":
      return t("source-no-tools", { packages: markup.text(fault.packages) });
    case "unloadable":
      return `${t("source-unloadable")}\n${markup.block(fault.cause)}`;
    case "no-function":
    case "supplied":
      return t(`source-fault-${fault.kind}`, { name: markup.text(fault.name) });
    case "several":
      return `${t("source-several", { name: markup.text(fault.name) })}\n${markup.block(fault.files.join("\n"))}`;
    case "bad-zip":
      return `${t("source-bad-zip")}\n${markup.block(fault.cause)}`;
    case "too-long":
      return t("source-too-long", { most: SOURCE_BYTES_MAX / 1024 });
    case "too-many":
      return t("source-too-many", { most: SOURCES_MAX });
    default:
      return t(`source-fault-${fault.kind}`);
  }
}

/** @param message `lab-mistake` if the warning is the reason for a verdict */
export function describeWarning(
  t: Translate,
  { kind, detail, symbol, source }: PlacedWarning,
  namesFile: boolean,
  { text } = IN_DISCORD,
  message: "source-warning" | "lab-mistake" = "source-warning",
): string {
  const place = source ? placeOf(t, source.line, namesFile && text(source.file)) : text(symbol);
  return t(message, {
    place,
    cause: t(`source-warning-${kind}`, { detail: text(detail).replace("\\-", "-") }),
  });
}

export const IN_TERMINAL: Markup = {
  text: singleLine,
  listed: Number.POSITIVE_INFINITY,
  block: (lines) =>
    lines
      .split("\n")
      .map((line) => `    ${singleLine(line)}`)
      .join("\n"),
};

export function describeWarnings(
  t: Translate,
  warnings: readonly PlacedWarning[],
  namesFile: boolean,
  markup = IN_DISCORD,
): string[] {
  return listOf(t, warnings, (each) => describeWarning(t, each, namesFile, markup), markup);
}
