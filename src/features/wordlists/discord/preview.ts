/** Asks a manager where a file's words are. Each control holds the layout that it leads to. */

import { type APIEmbed, ButtonStyle, ComponentType } from "discord.js";
import { range } from "es-toolkit/math";
import { button, customId, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message, Row } from "../../../bot/message.js";
import { asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import type { Layout } from "../layout.js";
import type { Preview } from "../preview.js";
import { SEPARATORS } from "../sheet.js";
import type { Waiting } from "../upload.js";
import { describeHeader, describeSkipped } from "../wording.js";

/** Discord's limit. */
const OPTIONS_MAX = 25;

type Choice = readonly [label: string, change: Partial<Layout>, sample?: string];

function partsOf(layout: Layout): string {
  const { word, clue, skip, needsClue, skipLast, dropsNumbers, step, separator } = layout;
  return customId(
    word,
    clue ?? "",
    skip,
    needsClue && clue !== undefined ? "clued" : "",
    skipLast || "",
    dropsNumbers ? "bare" : "",
    step || "",
    separator ? SEPARATORS.indexOf(separator) : "",
  );
}

export function layoutFromParts(parts: readonly string[]): Layout {
  const [word, clue, skip, rows, skipLast, numbers, step, separator] = parts;
  return {
    word: word === "lines" || word === "cells" ? word : Number(word),
    clue: clue ? Number(clue) : undefined,
    skip: Number(skip),
    needsClue: rows === "clued",
    skipLast: Number(skipLast || 0),
    dropsNumbers: numbers === "bare",
    step: step ? Number(step) : undefined,
    separator: separator ? SEPARATORS[Number(separator)] : undefined,
  };
}

function wordChoices(t: Translate, { layout, columns }: Preview): Choice[] {
  const { word, clue } = layout;
  const whole = { clue: undefined, step: undefined };
  const first = typeof word === "number" ? word : 0;
  const sideBySide = range(2, Math.max(2, columns.length - first)).map((step): Choice => {
    const numbers = range(first + 1, columns.length + 1, step).join(", ");
    return [t("menu-words-from-columns", { columns: numbers }), { word: first, step }];
  });
  return [
    ...columns.map(
      (sample, column): Choice => [
        t("menu-words-from-column", { column: column + 1 }),
        { word: column, clue: clue === column ? undefined : clue, step: undefined },
        sample,
      ],
    ),
    [t("menu-words-from-lines"), { word: "lines", ...whole }],
    [t("menu-words-from-cells"), { word: "cells", ...whole }],
    ...sideBySide,
  ];
}

function clueChoices(t: Translate, { layout: { word }, columns }: Preview): Choice[] {
  if (typeof word !== "number") return [];
  const all = columns.map(
    (sample, clue): Choice => [t("menu-clues-from-column", { column: clue + 1 }), { clue }, sample],
  );
  return [[t("menu-no-clues"), { clue: undefined }], ...all.filter((_, column) => column !== word)];
}

function separatorChoices(t: Translate, { separators, layout }: Preview): Choice[] {
  // Another separator makes other columns, and every sheet has a first one.
  const columns = typeof layout.word === "number" &&
    layout.word > 0 && { word: 0, clue: undefined };
  return separators.map((separator) => [
    separator === "\t" ? t("menu-split-at-tabs") : t("menu-split-at", { mark: separator.trim() }),
    separator === layout.separator ? {} : { separator, ...columns },
  ]);
}

/** Nothing, if there is nothing to choose. */
function menu(id: string, now: Layout, choices: readonly Choice[]): Row[] {
  if (choices.length < 2) return [];
  const options = choices.slice(0, OPTIONS_MAX).map(([label, change, description]) => ({
    label,
    description: description || undefined,
    value: partsOf({ ...now, ...change }),
  }));
  const placeholder = options.find(({ value }) => value === partsOf(now))?.label;
  return [row({ type: ComponentType.StringSelect, custom_id: id, placeholder, options })];
}

function dropButtons(t: Translate, { id, preview: { layout, numbered, count } }: Waiting): Row {
  const { skip, skipLast = 0, dropsNumbers, clue, needsClue } = layout;
  const numbersLabel = dropsNumbers ? "button-keep-numbers" : "button-drop-numbers";
  const cluelessLabel = needsClue ? "button-keep-clueless" : "button-skip-clueless";
  const offers: [isOffered: boolean, label: string, change: Partial<Layout>][] = [
    [count > 0, "button-drop-first", { skip: skip + 1 }],
    [count > 0, "button-drop-last", { skipLast: skipLast + 1 }],
    [skip + skipLast > 0, "button-keep-rows", { skip: 0, skipLast: 0 }],
    [!!numbered, numbersLabel, { dropsNumbers: !dropsNumbers }],
    [clue !== undefined, cluelessLabel, { needsClue: !needsClue }],
  ];
  return row(
    ...offers.flatMap(([isOffered, label, change], at) =>
      isOffered
        ? button(t(label), customId("layout", id, at, partsOf({ ...layout, ...change })))
        : [],
    ),
  );
}

function describe(t: Translate, preview: Preview): APIEmbed[] {
  const { layout, rows, entries, count, header, skipped, numbered } = preview;
  const dealt = entries.map((entry) =>
    entry ? `**${asText(entry.text)}**${entry.clue ? `: ${asText(entry.clue)}` : ""}` : "…",
  );
  const reading = [
    t("list-begins"),
    codeBlock(rows.map((text) => text ?? "…").join("\n"), 1000),
    t("list-would-deal", { count }),
    ...dealt,
  ];
  const dropped = [
    header && describeHeader(t, header),
    numbered && layout.dropsNumbers && t("list-numbers-dropped", { text: asText(numbered) }),
    ...skipped.map((group) => describeSkipped(t, group)),
  ].filter(Boolean);
  const color = EMBED_COLORS.info;
  const where = { title: t("list-where"), color, description: reading.join("\n") };
  const leftOut = { title: t("list-left-out"), color, description: `- ${dropped.join("\n- ")}` };
  return dropped.length > 0 ? [where, leftOut] : [where];
}

export function renderPreview(t: Translate, waiting: Waiting): Message {
  const { id, preview } = waiting;
  const { layout, columns, count } = preview;
  const menuOf = (name: string, choices: readonly Choice[]): Row[] =>
    menu(customId("layout", id, name), layout, choices);
  const drops = dropButtons(t, waiting);
  return {
    embeds: describe(t, preview),
    components: [
      ...menuOf("separator", separatorChoices(t, preview)),
      ...menuOf("words", columns.length > 1 ? wordChoices(t, preview) : []),
      ...menuOf("clues", clueChoices(t, preview)),
      ...(drops.components.length > 0 ? [drops] : []),
      row(
        button(t("button-save-list"), customId("layout", id, "save", partsOf(layout)), {
          style: ButtonStyle.Primary,
          disabled: count === 0,
        }),
        button(t("button-cancel"), customId("layout", id, "cancel")),
      ),
    ],
  };
}
