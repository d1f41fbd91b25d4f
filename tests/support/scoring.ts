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

/** Breaks the code from the boards' feedback alone. `send` makes a guess and returns what is seen. */
export async function breakCode(send) {
  for (let [fitting, guesses] = [CODES, 1]; ; guesses++) {
    const guess = fitting[fitting.length >> 1];
    const seen = await send(guess);
    if (seen.text.includes("You broke the code")) return { seen, guesses };
    const feedback = `${[...seen.text.matchAll(/^(\d) correct/gm)].map(([, count]) => count)}`;
    fitting = fitting.filter((code) => `${score(code, guess)}` === feedback);
  }
}
