/** A shape as horizontal runs of pixels, which draw faster than single ones. */
export type Sprite = readonly (readonly [x: number, y: number, length: number])[];

/** @param drawing rows of `#` and `.` */
export function sprite(drawing: string): Sprite {
  return drawing
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map((run) => [run.index, y, run[0].length] as const),
    );
}
