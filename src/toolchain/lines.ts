/** A source's lines, for finding the one that a message is about. */

import { withoutComments } from "./source.js";

/** A line of source. Its code has neither comments nor strings. */
export interface Line {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly code: string;
}

export function linesOf(sources: Sources): Line[] {
  return [...sources].flatMap(([file, source]) => {
    const code = withoutComments(source).split("\n");
    return source
      .split("\n")
      .map((text, at) => ({ file, line: at + 1, text, code: code[at] ?? "" }));
  });
}

export const MESSAGE_MAX = 200;

export function clipped(line: string): string {
  const plain = line.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return plain.length <= MESSAGE_MAX
    ? plain
    : `${plain.slice(0, MESSAGE_MAX - 1).replace(/\p{Cs}$/u, "")}…`;
}

type Place = Omit<Line, "code">;

export const asPlace = (found: Line | undefined): Place | undefined =>
  found && { file: clipped(found.file), line: found.line, text: clipped(found.text) };

export const firstLine = (lines: readonly Line[], pattern: RegExp): Place | undefined =>
  asPlace(lines.find(({ code }) => pattern.test(code)));

/** Text by path. */
export type Sources = ReadonlyMap<string, string>;
