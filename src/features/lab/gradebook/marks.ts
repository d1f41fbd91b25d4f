/** What people have said of one student's exercise in one assignment. */

import { z } from "zod";

export const COMMENT_MAX = 1000;

/** A marker's pseudonym. Their name is kept apart, so that they can erase it. */
const by = z.string();

const tickSchema = z.object({
  item: z.string(),
  isEarned: z.boolean(),
  by,
  /** Its marker tapped only other items. */
  isImplied: z.boolean().optional(),
});
export type Tick = z.infer<typeof tickSchema>;

export const marksSchema = z.object({
  /** Grows with each change, so that a tap can tell that its page was out of date. */
  revision: z.int(),
  /** How many hand-ins there were at the latest mark. Any more are flagged. */
  seen: z.int(),
  /** By the hand-in's id. A tick names its item, so it outlasts a change of the rubric. */
  ticks: z.record(z.string(), z.array(tickSchema)),
  override: z.object({ points: z.number(), by }).optional(),
  /** One for each marker, so that none replaces another's. */
  comments: z.array(z.object({ text: z.string(), by })),
});
export type Marks = z.infer<typeof marksSchema>;

export const NO_MARKS: Marks = { revision: 0, seen: 0, ticks: {}, comments: [] };

/** Each of the hand-in's items is set as `wanted` says. One that it leaves alone stays, or else is not earned. */
export function withTicks(
  marks: Marks,
  handIn: string,
  items: readonly string[],
  marker: string,
  wanted: (item: string) => boolean | undefined,
): Marks {
  const old = marks.ticks[handIn] ?? [];
  const ticks = items.map((item) => {
    const tick = old.find((each) => each.item === item);
    const isEarned = wanted(item);
    if (isEarned === undefined)
      return tick ?? { item, isEarned: false, by: marker, isImplied: true };
    return tick?.isEarned === isEarned && !tick.isImplied ? tick : { item, isEarned, by: marker };
  });
  const others = old.filter(({ item }) => !items.includes(item));
  return { ...marks, ticks: { ...marks.ticks, [handIn]: [...ticks, ...others] } };
}

/** An empty text takes the marker's comment away. */
export function withComment(marks: Marks, marker: string, text: string): Marks {
  const others = marks.comments.filter((each) => each.by !== marker);
  return { ...marks, comments: text ? [...others, { text, by: marker }] : others };
}
