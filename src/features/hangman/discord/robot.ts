import type { Canvas } from "../../../bot/pictures/canvas.js";
import type { Ink, Mood } from "../../../bot/pictures/palette.js";
import { sprite } from "../../../bot/pictures/sprite.js";

const CROSS = sprite(`
  #.#
  .#.
  #.#`);

/** Draws with x at the robot's middle and y at the top of its head. */
type Part = (canvas: Canvas, x: number, y: number, mood: Mood, metal: Ink, joint: Ink) => void;

const head: Part = (canvas, x, y, mood, metal, joint) => {
  canvas.rectangle(x - 21, y + 10, 42, 10, joint);
  canvas.tile(x - 17, y, 34, 30, metal);
  canvas.tile(x - 13, y + 4, 26, 22, "night");
  for (const eye of [x - 9, x + 3]) {
    if (mood === "lost") canvas.sprite(CROSS, eye, y + 8, "red", 2);
    else canvas.rectangle(eye + 1, y + 8, 4, 6, "yellow");
  }
  const mouth = mood === "lost" ? "red" : "yellow";
  canvas.rectangle(x - 5, y + 19, 10, 2, mouth);
  if (mood === "playing") return;
  for (const corner of [x - 7, x + 5]) {
    canvas.rectangle(corner, y + (mood === "won" ? 17 : 21), 2, 2, mouth);
  }
};

const body: Part = (canvas, x, y, _mood, metal, joint) => {
  canvas.rectangle(x - 4, y + 30, 8, 4, joint);
  canvas.tile(x - 15, y + 34, 30, 34, metal);
  canvas.tile(x - 9, y + 40, 18, 16, "night");
  canvas.rectangle(x - 9, y + 60, 18, 2, joint);
};

function arm(side: -1 | 1): Part {
  return (canvas, x, y, mood, metal, joint) => {
    const raised = mood === "won";
    canvas.rectangle(x + 21 * side - 6, y + 37, 12, 6, joint);
    canvas.rectangle(x + 27 * side - 3, y + (raised ? 21 : 37), 6, 22, joint);
    canvas.tile(x + 27 * side - 5, y + (raised ? 11 : 59), 10, 10, metal);
  };
}

function leg(side: -1 | 1): Part {
  return (canvas, x, y, _mood, metal, joint) => {
    canvas.rectangle(x + 8 * side - 3, y + 68, 6, 18, joint);
    canvas.tile(x + 10 * side - 8, y + 86, 16, 8, metal);
  };
}

const lamp: Part = (canvas, x, y, mood) => {
  canvas.tile(x - 6, y + 43, 12, 10, mood === "won" ? "green" : "red");
};

/** One for each life. */
const PARTS: readonly Part[] = [head, body, arm(-1), arm(1), leg(-1), leg(1), lamp];
export const ROBOT_HEIGHT = 94;

export function drawRobot(canvas: Canvas, x: number, y: number, parts: number, mood: Mood): void {
  const [metal, joint]: [Ink, Ink] = mood === "lost" ? ["mist", "dim"] : ["cyan", "teal"];
  for (const part of PARTS.slice(0, parts)) part(canvas, x, y, mood, metal, joint);
}
