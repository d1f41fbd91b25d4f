/** `exercise.json`: what is called, and on which inputs. docs/exercises.md teaches it. */

import { z } from "zod";

/** Of any one value: a text's characters, an array's items, or an output's bytes. */
export const VALUE_MAX = 4096;
export const CASE_MAX = 16 * 1024;
const ARGUMENTS_MAX = 12;
export const RUBRIC_MAX = 25;
export const GROUPS_MAX = 20;
export const INSTRUCTIONS_MAX = 200_000_000;
/** The name under which a case gives standard input. */
export const INPUT = "input";
/** The name under which it gives a program's arguments, unless a function's argument has that name. */
export const ARGS = "args";

/** A name with a dot in it is a file's. */
export const isFileName = (name: string): boolean => /^\w[\w-]{0,39}\.\w{1,8}$/.test(name);

const name = z.string().regex(/^[a-z_]\w{0,39}$/i, "Use letters, digits and underscores");
const word = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1);
const size = z.int().min(0).max(VALUE_MAX);
const changes = z.literal([true, false, "any"]).optional();

const argumentSchema = z.discriminatedUnion(
  "type",
  [
    z.strictObject({ name, type: z.enum(["int", "unsigned", "hex"]) }),
    z.strictObject({ name, type: z.enum(["bytes", "ints"]), changes }),
    z.strictObject({ name, type: z.literal("string"), changes, size: size.optional() }),
    z.strictObject({ name, type: z.literal("output"), size, as: z.literal("string").optional() }),
    z.strictObject({ name, type: z.literal("length"), of: name }),
  ],
  "Use int, unsigned, hex, bytes, ints, string, output or length. Any other type needs a driver",
);
export type Argument = z.infer<typeof argumentSchema>;

const text = z
  .string()
  .max(
    VALUE_MAX,
    `Put a text of over ${VALUE_MAX} characters in a file, and write { "file": "a.txt" }`,
  );
const fileSchema = z.strictObject({ file: z.string().max(100) });

/** A value for each argument, for standard input, for the program's arguments and for each file. */
export const caseSchema = z.record(
  z.string(),
  z.union(
    [word, text, z.array(word).max(VALUE_MAX), z.array(text).max(100), fileSchema],
    'Write a whole number of 32 bits, a text, a list, or { "file": "a.bin" }. Any other value needs a driver',
  ),
);
export type Case = z.infer<typeof caseSchema>;

const rangeSchema = z
  .strictObject({ from: word, to: word, count: z.tuple([size, size]).optional() })
  .refine(({ from, to }) => from <= to, '"from" is above "to". Swap them')
  .refine(
    ({ count: [fewest, most] = [0, 0] }) => fewest <= most,
    '"count" runs backwards. Swap its numbers',
  );

/** Numbers in a range, text that matches a regular expression, or the same file each time. */
const drawSchema = z.union(
  [rangeSchema, text, fileSchema],
  'Write a range as { "from": 0, "to": 99 }, with "count": [0, 12] for an array, or a text\'s pattern as "[a-z]{0,9}"',
);
export type Draw = z.infer<typeof drawSchema>;

const casesSchema = z.array(caseSchema).max(200).default([]);
const randomSchema = z.array(z.record(z.string(), drawSchema)).max(20).default([]);

const groupSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(40),
    points: z.number().min(0).max(1000),
    cases: casesSchema,
    random: randomSchema,
    secret: z.boolean().default(false),
  })
  .refine(({ cases, random }) => cases.length + random.length > 0, 'Give it "cases" or "random"');
export type Group = z.infer<typeof groupSchema>;

/** What a person marks. Each item is earned whole or not at all. */
export const rubricSchema = z
  .array(
    z.strictObject({
      name: z.string().trim().min(1).max(60),
      points: z.number().positive().max(1000),
    }),
  )
  .max(RUBRIC_MAX)
  .default([]);

export const manifestSchema = z.strictObject({
  /** With none, the exercise is a whole program, or has a driver. */
  function: name.optional(),
  arguments: z.array(argumentSchema).max(ARGUMENTS_MAX).default([]),
  /** For a program, this is its exit status. With none, it is not looked at. */
  result: z
    .enum(["int", "unsigned", "hex"], "Use int, unsigned or hex. Any other result needs a driver")
    .optional(),
  /** What a driver calls. */
  functions: z.array(name).max(50).default([]),
  convention: z.boolean().default(true),
  libc: z.boolean().default(true),
  forbid: z
    .array(z.string().regex(/^[\w.]{1,40}$/, 'Name one instruction or function, as in "udiv"'))
    .max(100)
    .default([]),
  /** The supplied functions whose calls are compared, and how many arguments each takes. */
  calls: z.record(name, z.int().min(0).max(4)).default({}),
  compare: z.enum(["lines", "words", "numbers"]).default("lines"),
  tolerance: z.number().min(0).optional(),
  writes: z
    .array(z.string().refine(isFileName, 'Name a file, as in "out.txt"'))
    .max(10)
    .default([]),
  /** How many different messages a checker must give. */
  distinct: z.int().min(1).optional(),
  limits: z.strictObject({ instructions: z.int().min(1).max(INSTRUCTIONS_MAX) }).optional(),
  examples: z.array(caseSchema).max(3, 'Keep three, and move the rest to "hidden"').default([]),
  hidden: casesSchema,
  random: randomSchema,
  groups: z.array(groupSchema).max(GROUPS_MAX).default([]),
  rubric: rubricSchema,
});

export interface Manifest extends z.infer<typeof manifestSchema> {
  /** How a case is run. The exercise's files decide that too. */
  readonly task: "function" | "program" | "driver" | "checker" | "open";
  /** The files that its cases name. */
  readonly data: ReadonlyMap<string, Buffer>;
}

/** The cases outside `groups` come first, with no name. They have the one point if nothing else has any. */
export function groupsOf({ examples, hidden, random, groups }: Manifest): Group[] {
  const points = groups.length > 0 ? 0 : 1;
  return [{ name: "", points, cases: [...examples, ...hidden], random, secret: false }, ...groups];
}

/** The names that a solution must define. A whole program has none. */
export const functionsOf = (manifest: Manifest): string[] =>
  manifest.function ? [manifest.function] : manifest.functions;

/** Whether the function gets 32 bits, and not an address. */
export const isNumberArgument = ({ type }: Argument): boolean =>
  ["int", "unsigned", "hex", "length"].includes(type);
