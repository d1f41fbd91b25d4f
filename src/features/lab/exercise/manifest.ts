/** `exercise.json`: what is called, and on which inputs. docs/exercises.md teaches it. */

import { sumBy } from "es-toolkit/math";
import { z } from "zod";

/** Of any one value: a text's characters, an array's items, or an output's bytes. */
export const VALUE_MAX = 4096;
export const CASE_MAX = 16 * 1024;
const ARGUMENTS_MAX = 12;
/** The name under which a case gives standard input. */
export const INPUT = "input";

/** A name with a dot in it is a file's. */
export const isFileName = (name: string): boolean => /^\w[\w-]{0,39}\.\w{1,8}$/.test(name);

const name = z.string().regex(/^[a-z_]\w{0,39}$/i, "Use letters, digits and underscores");
const word = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1);
const size = z.int().min(0).max(VALUE_MAX);

const argumentSchema = z.discriminatedUnion("type", [
  z.strictObject({ name, type: z.enum(["int", "unsigned", "hex"]) }),
  z.strictObject({
    name,
    type: z.enum(["bytes", "ints", "string"]),
    changes: z.boolean().optional(),
  }),
  z.strictObject({ name, type: z.literal("output"), size }),
  z.strictObject({ name, type: z.literal("length"), of: name }),
]);
export type Argument = z.infer<typeof argumentSchema>;

/** A value for each argument, for standard input and for each file. */
const caseSchema = z.record(
  z.string(),
  z.union([word, z.string().max(VALUE_MAX), z.array(word).max(VALUE_MAX)]),
);
export type Case = z.infer<typeof caseSchema>;

/** Numbers in a range, or text that matches a regular expression. */
const drawSchema = z.union([
  z.strictObject({ from: word, to: word, count: z.tuple([size, size]).optional() }),
  z.string().max(VALUE_MAX),
]);
export type Draw = z.infer<typeof drawSchema>;

export const manifestSchema = z.strictObject({
  /** With none, the exercise is a whole program. */
  function: name.optional(),
  arguments: z.array(argumentSchema).max(ARGUMENTS_MAX).default([]),
  /** For a program, this is its exit status. With none, it is not looked at. */
  result: z.enum(["int", "unsigned", "hex"]).optional(),
  libc: z.boolean().default(true),
  /** The supplied functions whose calls are compared, and how many arguments each takes. */
  calls: z.record(name, z.int().min(0).max(4)).default({}),
  examples: z.array(caseSchema).min(1).max(3),
  hidden: z.array(caseSchema).max(200).default([]),
  random: z.array(z.record(z.string(), drawSchema)).max(20).default([]),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const fixedCasesOf = ({ examples, hidden }: Manifest): Case[] => [...examples, ...hidden];

/** In the order of the keys, whatever order they were written in. */
export const sortedEntries = <Value>(record: Record<string, Value>): [string, Value][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** The same for equal cases. */
export const keyOfCase = (values: Case): string => JSON.stringify(sortedEntries(values));

/** Fewer items come first, and then smaller numbers. */
export function sizeOfCase(values: Case): number {
  const items = sortedEntries(values).flatMap(([, value]) =>
    typeof value === "string" && !isNumber(value) ? new Array(value.length).fill(0) : value,
  );
  return sumBy(items, (item) => 100 + Math.log2(1 + Math.abs(Number(item))));
}

/** Whether the function gets 32 bits, and not an address. */
export const isNumberArgument = ({ type }: Argument): boolean =>
  ["int", "unsigned", "hex", "length"].includes(type);

/** Whether a case gives the argument's value. The judge makes the others. */
const isGiven = ({ type }: Argument): boolean => type !== "output" && type !== "length";

/** JSON has no hex, so a number may also be a text such as "0xff". */
const isNumber = (value: unknown): boolean =>
  typeof value === "number" || /^0x[\da-f]{1,8}$/i.test(typeof value === "string" ? value : "");

function unmetTypeOf({ type }: Argument, value: Case[string] | undefined): string | undefined {
  if (type === "string") return typeof value === "string" ? undefined : "a text";
  if (type === "ints") return Array.isArray(value) ? undefined : "a list of numbers";
  if (type !== "bytes") return isNumber(value) ? undefined : "a number";
  const isBytes = Array.isArray(value) && value.every((each) => each >= 0 && each <= 255);
  return isBytes ? undefined : "a list of numbers from 0 to 255";
}

/** What is wrong with the case, if anything. */
export function faultInCase(manifest: Manifest, values: Case): string | undefined {
  const given = manifest.arguments.filter(isGiven);
  for (const argument of given) {
    const wanted = unmetTypeOf(argument, values[argument.name]);
    if (wanted) return `"${argument.name}" must be ${wanted}`;
  }
  for (const [key, value] of Object.entries(values)) {
    if (given.some((argument) => argument.name === key)) continue;
    if (key !== INPUT && !isFileName(key))
      return `"${key}" is not "${INPUT}", a file's name, or an argument that a case gives`;
    if (typeof value !== "string") return `"${key}" must be a text`;
  }
  const isSmall = caseSchema.safeParse(values).success && JSON.stringify(values).length <= CASE_MAX;
  return isSmall
    ? undefined
    : `a value may have ${VALUE_MAX} items, and a case ${CASE_MAX} characters`;
}

/** What is wrong with the arguments, if anything. */
export function faultInArguments(manifest: Manifest): string | undefined {
  const all = manifest.arguments;
  if (!manifest.function && all.length > 0) return 'Only a "function" has arguments';
  const names = [INPUT, ...all.map((argument) => argument.name)];
  const twice = names.find((each, index) => names.indexOf(each) !== index);
  if (twice) return `The name "${twice}" is taken`;
  const buffers = all.filter(({ type }) => ["bytes", "ints", "string"].includes(type));
  const lost = all.find((each) => "of" in each && !buffers.some(({ name }) => name === each.of));
  return lost && `"${lost.name}" must be the length of an array or a string`;
}
