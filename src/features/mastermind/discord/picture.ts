import { range } from "es-toolkit/math";
import { type Canvas, textWidth, WIDTH } from "../../../bot/pictures/canvas.js";
import { FRAMES, type Mood } from "../../../bot/pictures/palette.js";
import { caption, type Picture, part } from "../../../bot/pictures/picture.js";
import type { Translate } from "../../../core/wording/translate.js";
import { COLORS, type Color, type MastermindState } from "../game.js";

type Size = MastermindState["size"];
type Key = "correct" | "misplaced";

const ROW = { width: 190, height: 31, pitch: 33, top: 50 } as const;
const LEGEND_HEIGHT = 25;
/** What a row leaves for its pegs, between its number and its keys. */
const PEGS_WIDTH = 120;
const HEADINGS: Record<Mood, string> = {
  playing: "game-mastermind",
  won: "picture-won",
  lost: "picture-lost",
};

/** Letters, with "?" for a hidden peg. Places past the end are empty holes. */
function drawCode(canvas: Canvas, { pegs }: Size, code: string, left: number, y: number): void {
  const pitch = 2 * Math.floor(PEGS_WIDTH / pegs / 2);
  for (let peg = 0; peg < pegs; peg++) {
    const x = left + pitch / 2 + peg * pitch;
    const letter = code.charAt(peg);
    if (!letter) {
      canvas.disc(x, y, 5, "night");
      continue;
    }
    const color = COLORS[letter as Color]?.name;
    canvas.disc(x, y, Math.min(13, pitch / 2 - 1), color ?? "dim");
    canvas.text(letter, x, y, color ? "night" : "white", 2);
  }
}

/** A full dot and a ring, so that the two differ in shape as well as in color. */
function drawKey(canvas: Canvas, x: number, y: number, key: Key, radius = 6): void {
  canvas.disc(x, y, radius, key === "correct" ? "green" : "white");
  if (key === "misplaced") canvas.disc(x, y, radius - 2, "night");
}

const rowsAColumn = ({ guesses }: Size): number => Math.ceil(guesses / 2);

const topOf = (size: Size, index: number): number =>
  ROW.top + ROW.pitch * (index % rowsAColumn(size));

/** @param draft for the row that is being guessed */
function drawRow(
  canvas: Canvas,
  size: Size,
  index: number,
  row: MastermindState["rows"][number] | undefined,
  draft: string | undefined,
): void {
  const left = index < rowsAColumn(size) ? 8 : WIDTH - 8 - ROW.width;
  const top = topOf(size, index);
  const y = top + 16;
  const current = draft !== undefined;
  canvas.tile(left, top, ROW.width, ROW.height + 1, current ? "dim" : "panel");
  canvas.text(String(index + 1), left + 16, y, current ? "yellow" : row ? "mist" : "dim", 2);
  drawCode(canvas, size, row?.code ?? draft ?? "", left + 33, y);
  const { correct = 0, misplaced = 0 } = row ?? {};
  const across = Math.ceil(size.pegs / 2);
  const [radius, pitch] = across > 2 ? [5, 11] : [6, 14];
  for (let key = 0; key < size.pegs; key++) {
    const keyX = left + 171 - (pitch * (across - 1)) / 2 + pitch * (key % across);
    const keyY = key < across ? y - 7 : y + 7;
    if (key >= correct + misplaced) canvas.disc(keyX, keyY, 2, "night");
    else drawKey(canvas, keyX, keyY, key < correct ? "correct" : "misplaced", radius);
  }
}

function drawLegend(canvas: Canvas, text: string, key: Key, center: number, y: number): void {
  drawKey(canvas, center - textWidth(text, 2) / 2 - 3, y, key);
  canvas.text(text, center + 8, y, "mist", 2);
}

function drawCase(canvas: Canvas, height: number, mood: Mood): void {
  canvas.frame(height, FRAMES[mood]);
}

function drawHeading(canvas: Canvas, heading: string, mood: Mood): void {
  canvas.text(heading, 103, 26, mood === "playing" ? "yellow" : FRAMES[mood], 2, 4);
}

function drawSecret(canvas: Canvas, label: string, size: Size, code: string): void {
  canvas.tile(WIDTH - 8 - ROW.width, 8, ROW.width, 36, "panel");
  canvas.text(label, 237, 26, "mist", 2);
  drawCode(canvas, size, code, 270, 26);
}

export function mastermindPicture(
  { size, rows, secret }: MastermindState,
  mood: Mood,
  t: Translate,
  draft: string,
): Picture {
  const height = ROW.top + ROW.pitch * rowsAColumn(size) + LEGEND_HEIGHT;
  const code = (mood === "won" ? rows.at(-1)?.code : secret) ?? "?".repeat(size.pegs);
  const foot = [height - LEGEND_HEIGHT, height] as const;
  return [
    part([0, height], drawCase, height, mood),
    part([0, ROW.top], drawHeading, caption(t, HEADINGS[mood]), mood),
    part([0, ROW.top], drawSecret, caption(t, "picture-code"), size, code),
    ...range(size.guesses).map((index) => {
      const top = topOf(size, index);
      const picked = mood === "playing" && index === rows.length ? draft : undefined;
      return part([top, top + ROW.pitch], drawRow, size, index, rows[index], picked);
    }),
    part(foot, drawLegend, caption(t, "picture-correct"), "correct", 101, height - 14),
    part(foot, drawLegend, caption(t, "picture-misplaced"), "misplaced", 299, height - 14),
  ];
}
