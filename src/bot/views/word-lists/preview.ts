/** Asks a manager where a file's words are. Each control holds the layout that it leads to. */

import { ButtonStyle, ComponentType } from "discord.js";
import { range } from "es-toolkit/math";
import type { Waiting } from "../../../arcade/lists/upload.js";
import { shortened, singleLine } from "../../../games/text.js";
import { headerRows, itemsOf, type Layout } from "../../../games/words/layout.js";
import { firstRows } from "../../../games/words/sheet.js";
import { button, customId, row } from "../../discord/components.js";
import type { Message, Row } from "../../discord/message.js";
import { asText, codeBlock } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { EMBED_COLORS } from "../colors.js";

const SHOWN = 4;
const ROWS_SAMPLED = 20;
const COLUMNS_MAX = 20;
/** What a phone shows of a line. */
const WIDTH = 34;

const partsOf = ({ word, clue, skip }: Layout): string => customId(word, clue ?? "", skip);

export function layoutFromParts([word = "", clue = "", skip = ""]: readonly string[]): Layout {
  return {
    word: word === "lines" || word === "cells" ? word : Number(word),
    clue: clue ? Number(clue) : undefined,
    skip: Number(skip),
  };
}

function menu(
  id: string,
  now: Layout,
  choices: readonly [label: string, layout: Layout, sample?: string][],
): Row {
  const options = choices.map(([label, layout, description]) => ({
    label,
    description: description || undefined,
    value: partsOf(layout),
  }));
  return row({
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: options.find(({ value }) => value === partsOf(now))?.label,
    options,
  });
}

export function renderPreview(t: Translate, { id, layout, ...upload }: Waiting): Message {
  const sheet = firstRows(upload.sheet, ROWS_SAMPLED);
  const { word, clue, skip } = layout;
  const width = Math.max(...upload.sheet.rows.slice(0, 1000).map(({ cells }) => cells.length));
  const columns = range(Math.min(width, COLUMNS_MAX));
  const fit = (text: string): string => shortened(singleLine(text).trim(), WIDTH);
  const sample = (column: number): string =>
    fit(sheet.rows.flatMap(({ cells }) => cells[column] || []).join(", "));
  const table = sheet.rows.slice(0, SHOWN).map(({ cells }) => fit(cells.join(" | ")));
  const dealt = itemsOf(sheet, layout)
    .filter(({ text }) => text)
    .slice(0, SHOWN)
    .map(
      (item) => `**${asText(fit(item.text))}**${item.clue ? `: ${asText(fit(item.clue))}` : ""}`,
    );

  const words = menu(customId("layout", id, "words"), layout, [
    ...columns.map((column): [string, Layout, string] => [
      t("menu-words-from-column", { column: column + 1 }),
      { word: column, clue: clue === column ? undefined : clue, skip },
      sample(column),
    ]),
    [t("menu-words-from-lines"), { word: "lines", skip }],
    [t("menu-words-from-cells"), { word: "cells", skip }],
  ]);
  const clues = menu(customId("layout", id, "clues"), layout, [
    [t("menu-no-clues"), { word, skip }],
    ...columns
      .filter((column) => column !== word)
      .map((column): [string, Layout, string] => [
        t("menu-clues-from-column", { column: column + 1 }),
        { word, clue: column, skip },
        sample(column),
      ]),
  ]);
  const toggled = partsOf({ ...layout, skip: skip ? 0 : headerRows(sheet) });
  return {
    embeds: [
      {
        title: t("list-where"),
        color: EMBED_COLORS.info,
        description: [
          t("list-begins"),
          codeBlock(table.join("\n"), 1000),
          t("list-would-deal"),
          ...dealt,
        ].join("\n"),
      },
    ],
    components: [
      words,
      ...(typeof word === "number" ? [clues] : []),
      row(
        button(
          t(skip ? "button-keep-header" : "button-skip-header"),
          customId("layout", id, "header", toggled),
        ),
      ),
      row(
        button(t("button-save-list"), customId("layout", id, "save", partsOf(layout)), {
          style: ButtonStyle.Primary,
        }),
        button(t("button-cancel"), customId("layout", id, "cancel")),
      ),
    ],
  };
}
