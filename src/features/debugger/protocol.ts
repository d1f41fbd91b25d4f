/** What the bot asks a worker's debugger, and the answer, which is validated. */

import { z } from "zod";
import { crashSchema } from "../../emulator/crash-schema.js";
import { TRANSCRIPT_MAX } from "../../emulator/keyboard.js";
import type { Deal } from "../../programs/deal.js";
import { registersSchema } from "../../programs/registers.js";
import type { History } from "../../programs/run.js";
import { warningsSchema } from "../../programs/warnings.js";

export const BREAKPOINTS_MAX = 10;
export const LINE_MAX = 200;

export const MEMORY_FORMATS = ["bytes", "words", "doublewords", "signed", "text"] as const;
export type MemoryFormat = (typeof MEMORY_FORMATS)[number];

const count = z.int().min(0);
const line = z
  .string()
  .max(LINE_MAX)
  .regex(/^\P{Cc}*$/u);
const position = z.tuple([count, count]).readonly();
const spot = z.object({ address: count, name: line.optional() });

const aimSchema = z.union([
  z.enum(["step", "continue"]),
  z.object({ returnTo: count, sp: count, depth: count }),
]);
export type Aim = z.infer<typeof aimSchema>;

/** Where a run is, and what its player has set. */
export const runStateSchema = z.object({
  position,
  /** Back goes no further. */
  earliest: position,
  breakpoints: z.array(spot).max(BREAKPOINTS_MAX),
  /** Which memory is shown, as it was typed. */
  watched: line.optional(),
  format: z.enum(MEMORY_FORMATS).optional(),
  showsStack: z.boolean().optional(),
  showsFloats: z.boolean().optional(),
  entersLibraries: z.boolean().optional(),
  /** The registers and flags that the last move changed. */
  changed: z.array(line).max(80),
  /** The action in progress when the program asked for input. It resumes once the input is typed. */
  unfinished: aimSchema.optional(),
  /** Set by an upgrade. The next action opens the run anew, whatever was asked for. */
  isPositionLost: z.boolean().optional(),
});
export type RunState = z.infer<typeof runStateSchema>;

export const MOVES = ["step", "over", "continue", "back", "run back", "restart"] as const;

/** The menu's switches, in order. Each flips a field of the state, and has a label for off and for on. */
export const TOGGLES = [
  { value: "stack", field: "showsStack", off: "menu-show-stack", on: "menu-hide-stack" },
  { value: "floats", field: "showsFloats", off: "menu-show-floats", on: "menu-hide-floats" },
  { value: "libraries", field: "entersLibraries", off: "menu-into-libc", on: "menu-over-libc" },
] as const;

/** Where a run opens. */
export type Opening = "start" | "main" | "callee" | "last input" | "end";

export type DebugAction =
  | { readonly kind: "open"; readonly at: Opening }
  | { readonly kind: "look" | "output" | "typed" | (typeof MOVES)[number] }
  | { readonly kind: "toggle"; readonly field: (typeof TOGGLES)[number]["field"] }
  | { readonly kind: "format"; readonly format: MemoryFormat }
  | { readonly kind: "break" | "watch" | "last write"; readonly where: string }
  | { readonly kind: "clear"; readonly address: number };

export interface DebugJob extends History, Pick<Deal, "argv" | "seed"> {
  /** The same for every job of one run. */
  readonly id: string;
  readonly state: RunState;
  readonly action: DebugAction;
}

const source = z.object({ file: line, line: count });

const viewSchema = z.object({
  pc: spot,
  source: source
    .extend({
      nearby: z.array(z.object({ line: count, text: line })).max(9),
      /** A snippet has run to its end, and `line` is its last instruction's. */
      isEnd: z.boolean().optional(),
    })
    .optional(),
  listing: z.array(z.object({ address: count, text: line })).max(9),
  ...registersSchema.shape,
  calls: z.array(spot.extend({ source: source.optional() })).max(4),
  moreCalls: count,
  terminal: z.array(line).max(9),
  hasMoreOutput: z.boolean(),
  /** The registers that point into the stack or a library. */
  pointers: z.array(line).max(40),
  /** The address is absent if the watched register does not hold one. */
  memory: z.object({ address: count.optional(), bytes: z.hex().max(256) }).optional(),
  /** The words from sp up, each in hex and with its name if it is an address of the program's. */
  stack: z
    .array(z.object({ value: z.string().regex(/^[\da-f]{1,16}$/), name: line.optional() }))
    .max(8)
    .optional(),
  /** Present if the instruction reads input. `earlier` counts the inputs read before. */
  reads: z.object({ earlier: count, isRaw: z.boolean() }).optional(),
  end: z
    .union([
      z.object({ status: count, isAtStop: z.boolean().optional() }),
      z.object({ crash: crashSchema }),
    ])
    .optional(),
});
export type View = z.infer<typeof viewSchema>;

/** What an action did that does not show, or why it did less. Its message is `debugger-<notice>`. */
const noticeSchema = z.enum([
  "at-start",
  "no-breakpoint-before",
  "unknown-place",
  "not-code",
  "too-many-breakpoints",
  "too-slow",
  "position-lost",
  "never-written",
  "last-write",
  "library-write",
  "breakpoint-set",
]);
export type Notice = z.infer<typeof noticeSchema>;

/** What came of an action. With no state, the run stays as it was. */
export interface Acted {
  readonly state?: RunState;
  readonly notice?: Notice;
}

export const debuggedSchema = z.object({
  state: runStateSchema,
  view: viewSchema,
  warnings: warningsSchema,
  notice: noticeSchema.optional(),
  /** Only for the action that asks for the output. */
  printed: z
    .string()
    .max(TRANSCRIPT_MAX + 2)
    .optional(),
});
export type Debugged = z.infer<typeof debuggedSchema>;
