/** The result of `/asm`, for its player or for the channel. */

import type { APIEmbed } from "discord.js";
import { compact } from "es-toolkit/array";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { crashField, EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import { keyRows, screenParts } from "../../../bot/screen.js";
import type { File } from "../../../core/refusal.js";
import { asName, asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { heightOf } from "../../../programs/screen.js";
import {
  describeDiagnostic,
  describeSourceFault,
  describeWarning,
} from "../../../programs/wording.js";
import { tidySource } from "../../../toolchain/source.js";
import { changedPanel } from "../../debugger/panels.js";
import type { Source, SourceRun } from "../records.js";

/** With the other parts at their longest, this keeps within an embed's 4,096 characters. */
const SCREEN_MAX = 2000;
const PANEL_MAX = 1000;
/** A message holds 2,000 characters, and the line above the source needs some. */
const SHARED_MAX = 1700;

export const ARCHITECTURE_NAMES = { arm: "ARM", aarch64: "AArch64" } as const;

export function sourceFile(t: Translate, { name, source }: Pick<Source, "name" | "source">): File {
  return { name, description: t("source-file"), bytes: Buffer.from(source) };
}

function statusOf(t: Translate, { built, result }: SourceRun): string {
  if (result?.process) return `⌨️ ${t("debugger-waiting")}`;
  if (result?.crash) return "";
  const status = result?.state.status;
  if (status !== undefined) return `🏁 ${t("source-exited", { status })}`;
  return `🏁 ${t(built?.isSnippet ? "source-ran" : "source-stopped")}`;
}

function colorOf({ crash, process, warnings }: NonNullable<SourceRun["result"]>): number {
  if (crash) return EMBED_COLORS.lost;
  if (process) return EMBED_COLORS.playing;
  return warnings.length > 0 ? EMBED_COLORS.info : EMBED_COLORS.won;
}

function outcomeOf(
  t: Translate,
  run: SourceRun,
  pictures: boolean,
): { embed: APIEmbed; files: File[] } {
  const { name, fault, built, result } = run;
  const architecture =
    built?.architecture ?? (fault?.kind === "errors" ? fault.architecture : undefined);
  const title = compact([asText(name), architecture && ARCHITECTURE_NAMES[architecture]]).join(
    " · ",
  );
  if (!result) {
    const description = fault && describeSourceFault(t, fault);
    return { embed: { title, color: EMBED_COLORS.lost, description }, files: [] };
  }
  const { state, crash, changed, warnings } = result;
  const { block, image, files } = screenParts(state.screen, pictures, SCREEN_MAX, name);
  const notes = (built?.notes ?? []).slice(0, 1).map((note) => describeDiagnostic(t, note, false));
  const lines = [
    heightOf(state.screen) > 0 && block,
    statusOf(t, run),
    ...warnings.map((each) => describeWarning(t, each, false)),
    ...notes,
  ];
  const fields = compact([
    crash && crashField(t, crash, { withRemedy: false }),
    changed && {
      name: t("source-registers"),
      value: codeBlock(changedPanel(changed).join("\n"), PANEL_MAX),
    },
  ]);
  const description = compact(lines).join("\n") || undefined;
  return { embed: { title, color: colorOf(result), description, fields, image }, files };
}

export function renderSourceRun(t: Translate, run: SourceRun, pictures: boolean): Message {
  const { embed, files } = outcomeOf(t, run, pictures);
  const id = (...action: string[]): string => customId("source", run.id, ...action);
  const isWaiting = !!run.result?.process;
  const buttons = [
    ...(isWaiting ? [button(t("button-type"), id("ask"), PRIMARY)] : []),
    button(t("button-edit"), id("edit"), isWaiting ? {} : PRIMARY),
    ...(run.built ? [button(t("button-debug"), id("debug"))] : []),
    button(t("button-show-others"), id("share")),
  ];
  const keys = isWaiting ? keyRows([], run.result?.state.isRaw, id) : [];
  return { embeds: [embed], files, components: [...keys, row(...buttons)] };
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
