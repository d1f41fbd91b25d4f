/** Sixteen colors make four bits a pixel. The picture brings its own background, so it suits both themes. */
export const PALETTE = {
  night: 0x14122b,
  panel: 0x221f47,
  dim: 0x3b3772,
  mist: 0x9a95d0,
  white: 0xf7f5ff,
  red: 0xff4d5e,
  wine: 0x5c1a33,
  green: 0x3ddc84,
  pine: 0x124a3c,
  blue: 0x4d9bff,
  yellow: 0xffd93d,
  purple: 0xc06bff,
  cyan: 0x4fe3f0,
  teal: 0x2a8fb0,
  orange: 0xe8913a,
  brown: 0x8f4f26,
} as const;

export type Ink = keyof typeof PALETTE;

export type Mood = "playing" | "won" | "lost";

export const FRAMES: Record<Mood, Ink> = { playing: "purple", won: "green", lost: "red" };
