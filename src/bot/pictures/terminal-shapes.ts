/** What a terminal draws and the font lacks: lines that meet across cells, blocks, and a few pieces. */

import { range } from "es-toolkit/math";
import { mapValues } from "es-toolkit/object";
import { type Sprite, sprite } from "./sprite.js";

export const CELL = { width: 8, height: 12 } as const;

/** The arms of each run of box drawing characters: left, right, up and down. */
// biome-ignore format: a table
const BOXES: readonly [last: string, arms: string][] = [
  ["━", "lr"], ["┃", "ud"], ["┅", "lr"], ["┇", "ud"], ["┉", "lr"], ["┋", "ud"], ["┏", "rd"], ["┓", "ld"],
  ["┗", "ru"], ["┛", "lu"], ["┣", "udr"], ["┫", "udl"], ["┳", "lrd"], ["┻", "lru"], ["╋", "lrud"],
  ["╍", "lr"], ["╏", "ud"], ["═", "lr"], ["║", "ud"], ["╔", "rd"], ["╗", "ld"], ["╚", "ru"], ["╝", "lu"],
  ["╠", "udr"], ["╣", "udl"], ["╦", "lrd"], ["╩", "lru"], ["╬", "lrud"], ["╭", "rd"], ["╮", "ld"],
  ["╯", "lu"], ["╰", "ru"],
];

const BLOCKS: Readonly<Record<string, (x: number, y: number) => boolean>> = {
  "█": () => true,
  "▀": (_, y) => y < CELL.height / 2,
  "▄": (_, y) => y >= CELL.height / 2,
  "▌": (x) => x < CELL.width / 2,
  "▐": (x) => x >= CELL.width / 2,
  "░": (x, y) => x % 2 === 0 && y % 2 === 0,
  "▒": (x, y) => (x + y) % 2 === 0,
  "▓": (x, y) => x % 2 === 1 || y % 2 === 1,
};

/** Each drawing is keyed by all the characters that use it. */
const PIECES: Readonly<Record<string, string>> = {
  "●⬤🔴🟡🟢🔵⚪⚫": "..###.. .#####. ####### ####### ####### .#####. ..###..",
  "○◯": "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
  "■▪◼⬛⬜🟥🟨🟩🟦": "####### ####### ####### ####### ####### ####### #######",
  "□▫◻": "####### #.....# #.....# #.....# #.....# #.....# #######",
  "▲↑": "...#... ...#... ..###.. ..###.. .#####. .#####. #######",
  "▼↓": "####### .#####. .#####. ..###.. ..###.. ...#... ...#...",
  "◀◄←": "......# ....### ..##### ####### ..##### ....### ......#",
  "▶►→": "#...... ###.... #####.. ####### #####.. ###.... #......",
  "♥❤♡": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
  "♦◆♢": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
  "♠♤": "...#... ..###.. .#####. ####### ####### ...#... ..###..",
  "♣♧": "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
};

/** An emoji has a fixed color, given as the terminal's color number. */
export const EMOJI_INKS: Readonly<Record<string, number>> = {
  ...{ "🔴": 9, "🟥": 9, "🟢": 10, "🟩": 10, "🟡": 11, "🟨": 11, "🔵": 12, "🟦": 12 },
  ...{ "⚪": 15, "⬜": 15, "⚫": 8, "⬛": 8 },
};

function fill(isInked: (x: number, y: number) => boolean): Sprite {
  const rows = range(CELL.height).map((y) =>
    range(CELL.width)
      .map((x) => (isInked(x, y) ? "#" : "."))
      .join(""),
  );
  return sprite(rows.join(" "));
}

/** Heavy and double lines are drawn as light ones are. */
function box(arms: string): Sprite {
  const [middleX, middleY] = [CELL.width / 2 - 1, CELL.height / 2 - 1];
  const side = (at: number, middle: number, before: string, after: string): string =>
    at < middle ? before : at > middle + 1 ? after : "";
  return fill((x, y) => {
    const arm = side(x, middleX, "l", "r") + side(y, middleY, "u", "d");
    return arm.length < 2 && arms.includes(arm);
  });
}

/** Each shape fills its whole cell, so no margin is added. */
export const SHAPES: ReadonlyMap<string, Sprite> = new Map([
  ...range(0x2500, 0x2571).map((point) => {
    const character = String.fromCodePoint(point);
    return [character, box(BOXES.find(([last]) => character <= last)?.[1] ?? "")] as const;
  }),
  ...Object.entries(mapValues(BLOCKS, fill)),
  ...Object.entries(PIECES).flatMap(([characters, drawing]) =>
    [...characters].map((character) => [character, sprite(`. . ${drawing}`)] as const),
  ),
]);
