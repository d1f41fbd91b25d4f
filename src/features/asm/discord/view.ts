/** The result of `/asm`, for its player or for the channel. */

import type { APIEmbed } from "discord.js";
import { compact } from "es-toolkit/array";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { crashFields, EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import { Overflow, outputFile, textFile } from "../../../bot/overflow.js";
import { endInputButton, keyRows, screenParts } from "../../../bot/screen.js";
import type { File } from "../../../core/refusal.js";
import { asName, asText, capitalize, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { heightOf } from "../../../programs/screen.js";
import { explainsCrash } from "../../../programs/warnings.js";
import {
  describeNotes,
  describeSourceFault,
  describeWarnings,
  IN_DISCORD,
  type Markup,
} from "../../../programs/wording.js";
import type { BuildFault } from "../../../toolchain/fault.js";
import { clipped } from "../../../toolchain/lines.js";
import { tidySource } from "../../../toolchain/source.js";
import { changedPanel } from "../../debugger/panels.js";
import type { Source, SourceRun } from "../records.js";

/** With the other parts at their longest, this keeps within an embed's 4,096 characters. */
const SCREEN_MAX = 2000;
const REMARKS_MAX = 1400;
const PANEL_MAX = 1000;
/** A message holds 2,000 characters, and the line above the source needs some. */
const SHARED_MAX = 1700;

type Result = NonNullable<SourceRun["result"]>;

export const ARCHITECTURE_NAMES = { arm: "ARM", aarch64: "AArch64" } as const;

export function sourceFile(t: Translate, { name, source }: Pick<Source, "name" | "source">): File {
  return textFile(name, t("source-file"), source);
}

function statusOf(t: Translate, { built, result }: SourceRun): string {
  if (result?.process) return `⌨️ ${t("debugger-waiting")}`;
  if (result?.crash) return "";
  const status = result?.state.status;
  if (status !== undefined) return `🏁 ${t("source-exited", { status })}`;
  return `🏁 ${t(built?.isSnippet ? "source-ran" : "source-stopped")}`;
}

function colorOf({ crash, process, warnings }: Result): number {
  if (crash) return EMBED_COLORS.lost;
  if (process) return EMBED_COLORS.playing;
  return warnings.length > 0 ? EMBED_COLORS.info : EMBED_COLORS.won;
}

/** Bytes that are not UTF-8 are no letters, since the terminal drops them. */
const lettersIn = (text: string): number => text.replace(/[\s\p{Cc}\u200b\ufffd]/gu, "").length;

/** The line where it crashed, as the author wrote it. Code in `.data` has only its label to go by. */
function crashLine(t: Translate, { name, source, result }: SourceRun): string | undefined {
  const { pc, lastOwn } = result?.crash ?? {};
  const place = pc?.source ?? lastOwn?.source;
  if (!pc || (place && !name.endsWith(place.file))) return undefined;
  const lines = tidySource(source).split("\n");
  const line = place?.line ?? lines.findIndex((each) => each.trim().startsWith(`${pc.name}:`)) + 1;
  const text = lines[line - 1];
  return (
    text &&
    `💥 ${capitalize(t("source-line", { line: String(line) }))}:\n${codeBlock(clipped(text), PANEL_MAX)}`
  );
}

type Outcome = { embed: APIEmbed; files: File[] };

function faultOutcome(t: Translate, fault: BuildFault): Outcome {
  const overflow = new Overflow(t);
  if (fault.kind === "errors")
    overflow.list(fault.count, (markup) => describeSourceFault(t, fault, markup));
  const embed = { color: EMBED_COLORS.lost, description: describeSourceFault(t, fault) };
  return { embed, files: overflow.files };
}

function resultOutcome(t: Translate, run: SourceRun, result: Result, pictures: boolean): Outcome {
  const { name, built, inputs, transcript = "" } = run;
  const { state, crash, changed, warnings } = result;
  const overflow = new Overflow(t);
  const notes = built?.notes ?? [];
  const remarks = (markup: Markup): string[] => [
    ...describeWarnings(t, warnings, false, markup),
    ...describeNotes(t, notes, false, markup),
  ];
  const whole = (markup: Markup): string => remarks(markup).join("\n");
  const fits = whole(IN_DISCORD).length <= REMARKS_MAX;
  overflow.list(fits ? Math.max(warnings.length, notes.length) : Number.POSITIVE_INFINITY, whole);
  const { block, image, files } = screenParts(state.screen, pictures, SCREEN_MAX, name);
  const shown = block.replace(/^```text\n…?|```$/g, "");
  const isCut = lettersIn(transcript) > lettersIn(shown);
  const spinsAtEnd = crash?.kind === "output" || crash?.kind === "instructions";
  const lines = [
    isCut && t("source-output-cut"),
    heightOf(state.screen) > 0 && block,
    statusOf(t, run),
    crashLine(t, run),
    spinsAtEnd && inputs.at(-1)?.isEnd && t("source-after-end"),
    fits ? whole(IN_DISCORD) : `${remarks(IN_DISCORD)[0]}\n…`,
  ];
  const fields = compact([
    ...(crash
      ? crashFields(t, crash, { withRemedy: false, isExplained: explainsCrash(warnings) })
      : []),
    changed && {
      name: t("source-registers"),
      value: overflow.block(changedPanel(changed).join("\n"), PANEL_MAX),
    },
  ]);
  const description = compact(lines).join("\n") || undefined;
  return {
    embed: { color: colorOf(result), description, fields, image },
    files: [...files, ...(isCut ? [outputFile(t, transcript)] : []), ...overflow.files],
  };
}

function outcomeOf(t: Translate, run: SourceRun, pictures: boolean): Outcome {
  const { name, fault, built, result } = run;
  const architecture =
    built?.architecture ??
    (fault?.kind === "errors" && !fault.dialect ? fault.architecture : undefined);
  const title = compact([asText(name), architecture && ARCHITECTURE_NAMES[architecture]]);
  const { embed, files } = result
    ? resultOutcome(t, run, result, pictures)
    : faultOutcome(t, fault as BuildFault);
  return { embed: { title: title.join(" · "), ...embed }, files };
}

export function renderSourceRun(t: Translate, run: SourceRun, pictures: boolean): Message {
  const { embed, files } = outcomeOf(t, run, pictures);
  const id = (...action: string[]): string => customId("source", run.id, ...action);
  const isWaiting = !!run.result?.process;
  const isHandIn = run.built?.deal.upload;
  const buttons = compact([
    !isHandIn && button(t("button-edit"), id("edit"), isWaiting ? {} : PRIMARY),
    run.built && button(t("button-debug"), id("debug")),
    !isHandIn && button(t("button-show-others"), id("share")),
  ]);
  const typing = [
    ...keyRows([], run.result?.state.isRaw, id),
    row(button(t("button-type"), id("ask"), PRIMARY), endInputButton(t, id)),
  ];
  return { embeds: [embed], files, components: [...(isWaiting ? typing : []), row(...buttons)] };
}

/** The source is a code block or a file, so that "Run as ARM" works on the post. */
export function renderSharedSource(
  t: Translate,
  run: SourceRun,
  who: string,
  pictures: boolean,
): Message {
  const { embed, files } = outcomeOf(t, run, pictures);
  const source = run.source.length <= SHARED_MAX ? tidySource(run.source).trimEnd() : undefined;
  const fits = source !== undefined && !source.includes("``") && run.name.endsWith(".s");
  const heading = t("source-shared", { who: asName(who) });
  return {
    content: fits ? `${heading}\n${codeBlock(source, 2 * SHARED_MAX, "arm")}` : heading,
    embeds: [embed],
    files: fits ? files : [sourceFile(t, run), ...files],
  };
}
