/** How long a pattern's texts are. fast-check would run out of memory in drawing a huge one. */

/** A quantifier, an escape, a class, the start of a group, or any other character. */
const TOKEN =
  /(?:([*+?])|\{(\d+)(,(\d*))?\})\??|\\[pPu]\{[^}]*\}|\\(?:x..|u....|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<\w+>|<?.))?|./gs;

/** fast-check's "medium" size repeats at most this often beyond twice the minimum. */
const EXTRA_REPEATS = 100;

interface Group {
  /** Of the alternatives that have ended. */
  longest: number;
  /** Of the current alternative, and of the last item in it. */
  length: number;
  last: number;
}

function meanRepeats([, sign, min, comma, max]: RegExpMatchArray): number {
  const fewest = Number(min ?? sign === "+");
  const most = sign === "?" ? 1 : sign || (comma && !max) ? Infinity : Number(max ?? min);
  return (fewest + Math.min(most, 2 * fewest + EXTRA_REPEATS)) / 2;
}

/** The mean length, by the longest alternatives. An empty group counts as 1, since drawing it takes time too. */
export function meanLengthOf(pattern: string): number {
  const outer: Group[] = [];
  let group: Group = { longest: 1, length: 0, last: 0 };
  const append = (length: number): void => {
    group.length += length;
    group.last = length;
  };
  for (const match of pattern.matchAll(TOKEN)) {
    const [token, sign, min] = match;
    const { longest, length, last } = group;
    if (sign || min) {
      group.length += last * (meanRepeats(match) - 1);
    } else if (token.startsWith("(")) {
      outer.push(group);
      group = { longest: 1, length: 0, last: 0 };
    } else if (token === ")") {
      group = outer.pop() ?? group;
      append(Math.max(longest, length));
    } else if (token === "|") {
      group = { longest: Math.max(longest, length), length: 0, last: 0 };
    } else {
      append(1);
    }
  }
  return Math.max(group.longest, group.length);
}
