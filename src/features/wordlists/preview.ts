/** What reading a list's file gives. */

import { z } from "zod";
import { faultSchema } from "./fault.js";
import { layoutSchema } from "./layout.js";
import { SEPARATORS } from "./sheet.js";
import { serverListSchema, wordListSchema } from "./word-list.js";

export const PREVIEW = {
  first: 3,
  last: 2,
  rowsSampled: 20,
  rowsMeasured: 1000,
  columns: 20,
} as const;

/** What a phone shows of a line. */
export const WIDTH = 34;

const lineSchema = z.string().max(WIDTH);

/** The first and last few items of a list. A null between them stands for the items left out. */
const endsSchema = <Each extends z.ZodType>(each: Each) =>
  z.array(each.nullable()).max(PREVIEW.first + 1 + PREVIEW.last);

const previewSchema = wordListSchema.pick({ count: true, header: true, skipped: true }).extend({
  layout: layoutSchema,
  separators: z.array(z.enum(SEPARATORS)).readonly(),
  rows: endsSchema(lineSchema),
  /** The first cells of each column. */
  columns: z.array(lineSchema).max(PREVIEW.columns),
  /** The entries that the layout finds. */
  entries: endsSchema(z.object({ text: lineSchema, clue: lineSchema })),
  /** The first entry that begins with a number. */
  numbered: lineSchema.optional(),
});
export type Preview = z.infer<typeof previewSchema>;

export const listResultSchema = z.union([
  z.object({ list: serverListSchema }),
  z.object({ preview: previewSchema }),
  z.object({ fault: faultSchema }),
]);
export type ListResult = z.infer<typeof listResultSchema>;
