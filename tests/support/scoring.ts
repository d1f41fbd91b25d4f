/** Mastermind's scoring by its textbook definition, to hold the assembly against. */
export function score(code, guess) {
  const correct = [...code].filter((color, place) => color === guess[place]).length;
  const times = (text, color) => text.split(color).length - 1;
  let shared = 0;
  for (const color of new Set(code)) shared += Math.min(times(code, color), times(guess, color));
  return [correct, shared - correct];
}

export const CODES = Array.from({ length: 1296 }, (_, index) =>
  index
    .toString(6)
    .padStart(4, "0")
    .replace(/\d/g, (digit) => "RGBYWP"[digit]),
);

/** Pearson's statistic against an even spread. */
export function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
