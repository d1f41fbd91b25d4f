/** An exercise's cases: their values, their order, and what can be wrong with one. */

import { sumBy } from "es-toolkit/math";
import { isPlainObject } from "es-toolkit/predicate";
import {
  ARGS,
  type Argument,
  CASE_MAX,
  type Case,
  caseSchema,
  INPUT,
  isFileName,
  type Manifest,
  VALUE_MAX,
} from "./manifest.js";

/** In the order of the keys, whatever order they were written in. */
export const sortedEntries = <Value>(record: Record<string, Value>): [string, Value][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** The same for equal cases. */
export const keyOfCase = (values: Case): string => JSON.stringify(sortedEntries(values));

type Value = Case[string];

export const isFileValue = (value: unknown): value is { file: string } =>
  isPlainObject(value) && "file" in value;

/** A text's bytes, or a copy of the file that stands in its place. */
export function bytesOfText({ data }: Manifest, value: Value | undefined = ""): Buffer {
  return isFileValue(value) ? Buffer.from(data.get(value.file) ?? []) : Buffer.from(String(value));
}

export const filesOfCase = (manifest: Manifest, values: Case): [string, Buffer][] =>
  Object.keys(values)
    .filter(isFileName)
    .map((name) => [name, bytesOfText(manifest, values[name])]);

/** One text is split at its spaces. */
export function argsOfCase({ function: called }: Manifest, values: Case): string[] {
  const args = (!called && values[ARGS]) || [];
  return Array.isArray(args) ? args.map(String) : (String(args).match(/\S+/g) ?? []);
}

/** JSON has no hex, so a number may also be a text such as "0xff". */
const isNumber = (value: unknown): boolean =>
  typeof value === "number" || /^0x[\da-f]{1,8}$/i.test(typeof value === "string" ? value : "");
const isText = (value: unknown): boolean => typeof value === "string" || isFileValue(value);

/** Fewer items come first, and then smaller numbers. */
export function sizeOfCase(values: Case): number {
  const items = sortedEntries(values)
    .flatMap(([, value]): unknown[] => (isFileValue(value) ? [] : [value].flat()))
    .flatMap((item) => (isNumber(item) ? item : new Array(String(item).length).fill(0)));
  return sumBy(items, (item) => 100 + Math.log2(1 + Math.abs(Number(item))));
}

/** Whether a case gives the argument's value. The judge makes the others. */
const isGiven = ({ type }: Argument): boolean => type !== "output" && type !== "length";

function unmetTypeOf(manifest: Manifest, argument: Argument, value?: Value): string | undefined {
  const { type } = argument;
  if (type === "string") {
    const room = argument.size ?? VALUE_MAX * 4 + 1;
    if (!isText(value)) return "a text";
    return bytesOfText(manifest, value).length < room
      ? undefined
      : `shorter than ${room} bytes, which must hold its zero too`;
  }
  const numbers =
    Array.isArray(value) && value.every((each) => typeof each === "number") ? value : undefined;
  if (type === "ints") return numbers ? undefined : "a list of numbers";
  if (type !== "bytes") return isNumber(value) ? undefined : "a number";
  const isBytes = numbers?.every((each) => each >= 0 && each <= 255);
  return isBytes ? undefined : "a list of numbers from 0 to 255";
}

/** What is wrong with the case, if anything. */
export function faultInCase(manifest: Manifest, values: Case): string | undefined {
  const lost = Object.values(values)
    .filter(isFileValue)
    .find(({ file }) => !manifest.data.has(file));
  if (lost) return `the exercise's folder has no file ${lost.file}. Add it, or mend the name`;
  const given = manifest.arguments.filter(isGiven);
  for (const argument of given) {
    const wanted = unmetTypeOf(manifest, argument, values[argument.name]);
    if (wanted) return `"${argument.name}" must be ${wanted}`;
  }
  for (const [key, value] of Object.entries(values)) {
    if (given.some((argument) => argument.name === key)) continue;
    if (key === ARGS && !manifest.function) {
      if (Array.isArray(value) || typeof value === "string") continue;
      return `"${ARGS}" must be a list of texts`;
    }
    if (key !== INPUT && !isFileName(key))
      return `"${key}" is not "${INPUT}", a program's "${ARGS}", a file's name, or an argument that a case gives`;
    if (!isText(value)) return `"${key}" must be a text`;
  }
  const isSmall = caseSchema.safeParse(values).success && JSON.stringify(values).length <= CASE_MAX;
  return isSmall
    ? undefined
    : `a value may have ${VALUE_MAX} items, and a case ${CASE_MAX} characters`;
}
