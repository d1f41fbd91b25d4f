import { chunk } from "es-toolkit/array";
import { type HangmanState, LIVES } from "../../games/hangman.js";
import { capitalOf } from "../../games/words/entry.js";
import type { Translate } from "../wording/translate.js";
import { Canvas, caption, textWidth, WIDTH } from "./canvas.js";
import { FRAMES, type Mood } from "./mood.js";
import type { Ink } from "./palette.js";
import { drawRobot, ROBOT_HEIGHT } from "./robot.js";
import { sprite } from "./sprite.js";
import { drawTiles, tilingOf } from "./word-tiles.js";

const GROUND = 162;
const HOOK = 100;
const PANEL_CENTER = 272;
const PANEL_WIDTH = 234;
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

function drawAlphabet(canvas: Canvas, state: HangmanState, { letters, language }: Alphabet): void {
  const rowCount = Math.max(3, Math.ceil(letters.length / LETTERS_A_ROW_MAX));
  const perRow = Math.ceil(letters.length / rowCount);
  const [pitch, lineHeight] = [
    Math.min(25, Math.floor(PANEL_WIDTH / perRow)),
    rowCount > 3 ? 21 : 26,
  ];
  const half = (Math.min(pitch, lineHeight) - 2 + Number(pitch < 25)) >> 1;
  chunk(letters, perRow).forEach((row, line) => {
    row.forEach((letter, index) => {
      const x = PANEL_CENTER + pitch * index - ((pitch * (row.length - 1)) >> 1);
      const y = 118 + lineHeight * line - ((lineHeight * (rowCount - 1)) >> 1);
      const guessed = state.letters.includes(letter);
      const missed = state.misses.includes(letter);
      if (guessed) canvas.tile(x - half, y - half, 2 * half, 2 * half, missed ? "wine" : "green");
      canvas.text(
        capitalOf(letter, language),
        x,
        y,
        guessed ? (missed ? "red" : "night") : "mist",
        2,
      );
    });
  });
}

function drawBanner(canvas: Canvas, t: Translate, mood: Mood): void {
  const banner = caption(t, `picture-${mood}`);
  const scale = textWidth(banner, 3) <= PANEL_WIDTH ? 3 : 2;
  canvas.text(banner, PANEL_CENTER + 2, 119, mood === "won" ? "pine" : "wine", scale, scale + 2);
  canvas.text(banner, PANEL_CENTER, 116, FRAMES[mood], scale, scale + 2);
}

export function drawHangman(
  state: HangmanState,
  mood: Mood,
  t: Translate,
  alphabet: Alphabet,
): Canvas {
  const tiling = tilingOf(state.word);
  const wordHeight = Math.max(WORD_HEIGHT_MIN, tiling.lines.length * tiling.lineHeight + 10);
  const canvas = new Canvas(WORD_TOP + wordHeight + 2);
  canvas.frame(FRAMES[mood]);
  canvas.rectangle(2, GROUND, WIDTH - 4, 4, FRAMES[mood]);
  canvas.rectangle(2, WORD_TOP, WIDTH - 4, wordHeight, "panel");
  drawScene(canvas, state.livesLost, mood);
  drawLives(canvas, state.livesLost);
  if (mood === "playing") drawAlphabet(canvas, state, alphabet);
  else drawBanner(canvas, t, mood);
  drawTiles(canvas, state, tiling, {
    middle: WORD_TOP + wordHeight / 2,
    mood,
    language: alphabet.language,
  });
  return canvas;
}
