/** Asks a manager where a file's words are. Each control holds the layout that it leads to. */

import { ButtonStyle, ComponentType } from "discord.js";
import type { Waiting } from "../../../arcade/lists/upload.js";
import type { Layout } from "../../../games/words/layout.js";
import { button, customId, row } from "../../discord/components.js";
import type { Message, Row } from "../../discord/message.js";
import { asText, codeBlock } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { EMBED_COLORS } from "../colors.js";

const partsOf = ({ word, clue, skip, needsClue }: Layout): string =>
  customId(word, clue ?? "", skip, needsClue && clue !== undefined ? "clued" : "");

export function layoutFromParts([
  word = "",
  clue = "",
  skip = "",
  rows,
]: readonly string[]): Layout {
  return {
    word: word === "lines" || word === "cells" ? word : Number(word),
    clue: clue ? Number(clue) : undefined,
    skip: Number(skip),
    needsClue: rows === "clued" || undefined,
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

export function renderPreview(t: Translate, { id, preview }: Waiting): Message {
  const { layout, rows, columns, entries, headerRows } = preview;
  const { word, clue, skip, needsClue } = layout;
  const dealt = entries.map(
    (entry) => `**${asText(entry.text)}**${entry.clue ? `: ${asText(entry.clue)}` : ""}`,
  );

  const words = menu(customId("layout", id, "words"), layout, [
    ...columns.map((sample, column): [string, Layout, string] => [
      t("menu-words-from-column", { column: column + 1 }),
      { word: column, clue: clue === column ? undefined : clue, skip, needsClue },
      sample,
    ]),
    [t("menu-words-from-lines"), { word: "lines", skip }],
    [t("menu-words-from-cells"), { word: "cells", skip }],
  ]);
  const clues = menu(customId("layout", id, "clues"), layout, [
    [t("menu-no-clues"), { word, skip }],
    ...[...columns.entries()]
      .filter(([column]) => column !== word)
      .map(([column, sample]): [string, Layout, string] => [
        t("menu-clues-from-column", { column: column + 1 }),
        { word, clue: column, skip, needsClue },
        sample,
      ]),
  ]);
  const toggled = partsOf({ ...layout, skip: skip ? 0 : headerRows });
  const sections = button(
    t(needsClue ? "button-keep-clueless" : "button-skip-clueless"),
    customId("layout", id, "sections", partsOf({ ...layout, needsClue: !needsClue })),
  );
  return {
    embeds: [
      {
        title: t("list-where"),
        color: EMBED_COLORS.info,
        description: [
          t("list-begins"),
          codeBlock(rows.join("\n"), 1000),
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
        ...(clue === undefined ? [] : [sections]),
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
