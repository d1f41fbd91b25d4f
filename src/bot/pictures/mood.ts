import type { Ink } from "./palette.js";

export type Mood = "playing" | "won" | "lost";

export const FRAMES: Record<Mood, Ink> = { playing: "purple", won: "green", lost: "red" };
