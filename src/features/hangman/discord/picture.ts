import { chunk } from "es-toolkit/array";
import { type Canvas, textWidth, WIDTH } from "../../../bot/pictures/canvas.js";
import { FRAMES, type Ink, type Mood } from "../../../bot/pictures/palette.js";
import { caption, type Part, type Picture, part } from "../../../bot/pictures/picture.js";
import { sprite } from "../../../bot/pictures/sprite.js";
import type { Translate } from "../../../core/wording/translate.js";
import { capitalOf } from "../../wordlists/entry.js";
import { type HangmanState, LIVES } from "../game.js";
import { drawRobot, ROBOT_HEIGHT } from "./robot.js";
import { tileParts, tilingOf } from "./word-tiles.js";

const GROUND = 162;
const HOOK = 100;
const PANEL_CENTER = 272;
const PANEL_WIDTH = 234;
/** The lives are above this row, and the alphabet or the banner below. */
const PANEL_SPLIT = 76;
const WORD_TOP = GROUND + 4;
const WORD_HEIGHT_MIN = 72;
const LETTERS_A_ROW_MAX = 11;
const CONFETTI: readonly Ink[] = ["yellow", "red", "green", "blue", "purple", "white"];
const HEART = sprite(`
  .##.##.
  #######
  #######
  .#####.
  ..###..
  ...#...`);

interface Alphabet {
  /** In order. */
  readonly letters: readonly string[];
  readonly language: string;
}

function drawScene(canvas: Canvas, livesLost: number, mood: Mood): void {
  // Stepping by primes scatters the stars, or the confetti, the same way every time.
  for (let index = 0; index < (mood === "won" ? 36 : 16); index++) {
    const [x, y] = [8 + 2 * ((index * index * 7 + index * 29) % 67), 8 + 2 * ((index * 37) % 61)];
    if (mood === "won") canvas.rectangle(x, y, 4, 4, CONFETTI[index % CONFETTI.length] as Ink);
    else canvas.rectangle(x, y, 2, 2, index % 3 === 0 ? "mist" : "dim");
  }
  if (mood === "won") {
    drawRobot(canvas, 78, GROUND - ROBOT_HEIGHT, LIVES.length, mood);
    return;
  }
  for (let step = 0; step < 6; step++)
    canvas.rectangle(32 + 4 * step, 46 - 4 * step, 6, 6, "brown");
  canvas.rectangle(24, 16, 10, GROUND - 16, "orange");
  canvas.rectangle(31, 16, 3, GROUND - 16, "brown");
  canvas.rectangle(18, 16, 98, 10, "orange");
  canvas.rectangle(34, 24, 82, 2, "brown");
  canvas.rectangle(12, GROUND - 8, 46, 8, "brown");
  canvas.rectangle(HOOK - 1, 26, 2, 14, "mist");
  canvas.tile(HOOK - 6, 40, 12, 8, "red");
  drawRobot(canvas, HOOK, 48, livesLost, mood);
}

function drawLives(canvas: Canvas, livesLost: number): void {
  [...LIVES].forEach((letter, index) => {
    const x = PANEL_CENTER + 33 * (index - 3);
    const lit = index < livesLost;
    canvas.tile(x - 15, 14, 30, 38, lit ? "red" : "panel");
    canvas.text(letter, x, 33, lit ? "white" : "dim", 3, 4);
    canvas.sprite(HEART, x - 7, 58, lit ? "dim" : "red", 2);
  });
}

type Mark = "hit" | "miss" | "";

function drawLetters(
  canvas: Canvas,
  letters: readonly (readonly [capital: string, mark: Mark])[],
  y: number,
  pitch: number,
  half: number,
): void {
  letters.forEach(([capital, mark], index) => {
    const x = PANEL_CENTER + pitch * index - ((pitch * (letters.length - 1)) >> 1);
    const missed = mark === "miss";
    if (mark) canvas.tile(x - half, y - half, 2 * half, 2 * half, missed ? "wine" : "green");
    canvas.text(capital, x, y, mark ? (missed ? "red" : "night") : "mist", 2);
  });
}

function alphabetParts(state: HangmanState, { letters, language }: Alphabet): Part[] {
  const rowCount = Math.max(3, Math.ceil(letters.length / LETTERS_A_ROW_MAX));
  const perRow = Math.ceil(letters.length / rowCount);
  const pitch = Math.min(25, Math.floor(PANEL_WIDTH / perRow));
  const lineHeight = rowCount > 3 ? 21 : 26;
  const half = (Math.min(pitch, lineHeight) - 2 + Number(pitch < 25)) >> 1;
  const markOf = (letter: string): Mark =>
    state.misses.includes(letter) ? "miss" : state.letters.includes(letter) ? "hit" : "";
  return chunk(letters, perRow).map((row, line) => {
    const y = 118 + lineHeight * line - ((lineHeight * (rowCount - 1)) >> 1);
    const top = y - (lineHeight >> 1);
    const marked = row.map((letter) => [capitalOf(letter, language), markOf(letter)] as const);
    return part([top, top + lineHeight], drawLetters, marked, y, pitch, half);
  });
}

function drawBanner(canvas: Canvas, banner: string, mood: Mood): void {
  const scale = textWidth(banner, 3) <= PANEL_WIDTH ? 3 : 2;
  canvas.text(banner, PANEL_CENTER + 2, 119, mood === "won" ? "pine" : "wine", scale, scale + 2);
  canvas.text(banner, PANEL_CENTER, 116, FRAMES[mood], scale, scale + 2);
}

function drawStage(canvas: Canvas, height: number, mood: Mood): void {
  canvas.frame(height, FRAMES[mood]);
  canvas.rectangle(2, GROUND, WIDTH - 4, 4, FRAMES[mood]);
  canvas.rectangle(2, WORD_TOP, WIDTH - 4, height - WORD_TOP - 2, "panel");
}

export function hangmanPicture(
  state: HangmanState,
  mood: Mood,
  t: Translate,
  alphabet: Alphabet,
): Picture {
  const tiling = tilingOf(state.word);
  const wordHeight = Math.max(WORD_HEIGHT_MIN, tiling.lines.length * tiling.lineHeight + 10);
  const height = WORD_TOP + wordHeight + 2;
  return [
    part([0, height], drawStage, height, mood),
    part([0, GROUND], drawScene, state.livesLost, mood),
    part([0, PANEL_SPLIT], drawLives, state.livesLost),
    ...(mood === "playing"
      ? alphabetParts(state, alphabet)
      : [part([PANEL_SPLIT, GROUND], drawBanner, caption(t, `picture-${mood}`), mood)]),
    ...tileParts(state, tiling, WORD_TOP + wordHeight / 2, mood, alphabet.language),
  ];
}
