import { COLORS, type Color, GUESSES, type MastermindState, PEGS } from "../../games/mastermind.js";
import { Canvas, WIDTH } from "./canvas.js";
import { FRAMES, type Mood } from "./mood.js";

const ROWS_A_COLUMN = GUESSES / 2;
const ROW = { width: 190, height: 31, pitch: 33, top: 50 } as const;
const PEG = { radius: 13, pitch: 30 } as const;
const HEADINGS: Record<Mood, string> = {
  playing: "MASTERMIND",
  won: "YOU WIN!",
  lost: "GAME OVER",
};

/** Letters, with "?" for a hidden peg. Places past the end are empty holes. */
function drawCode(canvas: Canvas, code: string, left: number, y: number): void {
  for (let peg = 0; peg < PEGS; peg++) {
    const x = left + peg * PEG.pitch;
    const letter = code.charAt(peg);
    if (!letter) {
      canvas.disc(x, y, 5, "night");
      continue;
    }
    const color = COLORS[letter as Color]?.name;
    canvas.disc(x, y, PEG.radius, color ?? "dim");
    // Twice, a pixel apart, for a bold letter.
    for (const nudge of [0, 1]) canvas.text(letter, x + nudge, y, color ? "night" : "white", 2);
  }
}

/** A full dot and a ring, so that the two differ in shape as well as in color. */
function drawKey(canvas: Canvas, x: number, y: number, key: "correct" | "misplaced"): void {
  canvas.disc(x, y, 6, key === "correct" ? "green" : "white");
  if (key === "misplaced") canvas.disc(x, y, 4, "night");
}

function drawRow(canvas: Canvas, state: MastermindState, index: number, draft?: string): void {
  const left = index < ROWS_A_COLUMN ? 8 : WIDTH - 8 - ROW.width;
  const top = ROW.top + ROW.pitch * (index % ROWS_A_COLUMN);
  const y = top + 16;
  const row = state.rows[index];
  const current = draft !== undefined;
  canvas.tile(left, top, ROW.width, ROW.height + 1, current ? "dim" : "panel");
  canvas.text(String(index + 1), left + 16, y, current ? "yellow" : row ? "mist" : "dim", 2);
  drawCode(canvas, row?.code ?? draft ?? "", left + 45, y);
  const { correct = 0, misplaced = 0 } = row ?? {};
  for (let key = 0; key < PEGS; key++) {
    const [keyX, keyY] = [left + 164 + 14 * (key % 2), y - 7 + 14 * (key >> 1)];
    if (key >= correct + misplaced) canvas.disc(keyX, keyY, 2, "night");
    else drawKey(canvas, keyX, keyY, key < correct ? "correct" : "misplaced");
  }
}

export function drawMastermind(state: MastermindState, mood: Mood, draft: string): Canvas {
  const canvas = new Canvas();
  canvas.frame(FRAMES[mood]);
  canvas.text(HEADINGS[mood], 103, 26, mood === "playing" ? "yellow" : FRAMES[mood], 3, 4);
  const secret = mood === "won" ? state.rows.at(-1)?.code : state.secret;
  canvas.tile(WIDTH - 8 - ROW.width, 8, ROW.width, 36, "panel");
  canvas.text("CODE", 234, 26, "mist", 2);
  drawCode(canvas, secret ?? "?".repeat(PEGS), 282, 26);
  for (let index = 0; index < GUESSES; index++) {
    const current = mood === "playing" && index === state.rows.length;
    drawRow(canvas, state, index, current ? draft : undefined);
  }
  drawKey(canvas, 30, 226, "correct");
  canvas.text("RIGHT PLACE", 110, 226, "mist", 2);
  drawKey(canvas, 224, 226, "misplaced");
  canvas.text("WRONG PLACE", 304, 226, "mist", 2);
  return canvas;
}
