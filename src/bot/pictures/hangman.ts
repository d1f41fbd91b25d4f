import { type HangmanState, HIDDEN, LIVES } from "../../games/hangman.js";
import { Canvas, WIDTH } from "./canvas.js";
import { sprite } from "./font.js";
import { FRAMES, type Mood } from "./mood.js";
import type { Ink } from "./palette.js";
import { drawRobot, ROBOT_HEIGHT } from "./robot.js";

const GROUND = 162;
const HOOK = 100;
const PANEL_CENTER = 272;
export const WORD_CENTER = 202;
const ALPHABET_ROWS = ["abcdefghi", "jklmnopqr", "stuvwxyz"];
const CONFETTI: readonly Ink[] = ["yellow", "red", "green", "blue", "purple", "white"];
const HEART = sprite(`
  .##.##.
  #######
  #######
  .#####.
  ..###..
  ...#...`);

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
    canvas.text(letter, x, 33, lit ? "white" : "dim", 4);
    canvas.sprite(HEART, x - 7, 58, lit ? "dim" : "red", 2);
  });
}

function drawAlphabet(canvas: Canvas, { letters, word }: HangmanState): void {
  ALPHABET_ROWS.forEach((row, line) => {
    [...row].forEach((letter, index) => {
      const x = PANEL_CENTER + 25 * index - Math.floor((25 * (row.length - 1)) / 2);
      const y = 92 + 26 * line;
      const guessed = letters.includes(letter);
      const hit = word.includes(letter);
      if (guessed) canvas.tile(x - 11, y - 11, 22, 22, hit ? "green" : "wine");
      canvas.text(letter, x, y, guessed ? (hit ? "night" : "red") : "mist", 2);
    });
  });
}

function drawWord(canvas: Canvas, { word, secret }: HangmanState, mood: Mood): void {
  const pitch = Math.min(44, 2 * Math.floor((WIDTH - 16) / 2 / word.length));
  const width = pitch - (pitch > 24 ? 4 : 2);
  const scale = width >= 28 ? 4 : width >= 20 ? 3 : 2;
  const tall = Math.max(scale, 3);
  const height = 7 * tall + 18 + (tall % 2);
  [...word].forEach((shown, index) => {
    const x = WIDTH / 2 + (pitch * (2 * index + 1 - word.length)) / 2;
    const found = shown !== HIDDEN;
    const face = found ? (mood === "won" ? "green" : "yellow") : secret ? "wine" : "dim";
    canvas.tile(x - width / 2, WORD_CENTER - height / 2, width, height, face);
    if (found) canvas.text(shown, x, WORD_CENTER, "night", scale, tall);
    else if (secret) canvas.text(secret.charAt(index), x, WORD_CENTER, "white", scale, tall);
    else canvas.rectangle(x - width / 2 + 4, WORD_CENTER + height / 2 - 9, width - 8, 3, "white");
  });
}

export function drawHangman(state: HangmanState, mood: Mood): Canvas {
  const canvas = new Canvas();
  canvas.frame(FRAMES[mood]);
  canvas.rectangle(2, GROUND, WIDTH - 4, 4, FRAMES[mood]);
  canvas.rectangle(2, GROUND + 4, WIDTH - 4, 72, "panel");
  drawScene(canvas, state.livesLost, mood);
  drawLives(canvas, state.livesLost);
  if (mood === "playing") {
    drawAlphabet(canvas, state);
  } else {
    const banner = mood === "won" ? "YOU WIN!" : "GAME OVER";
    canvas.text(banner, PANEL_CENTER + 2, 119, mood === "won" ? "pine" : "wine", 4, 6);
    canvas.text(banner, PANEL_CENTER, 116, FRAMES[mood], 4, 6);
  }
  drawWord(canvas, state, mood);
  return canvas;
}
