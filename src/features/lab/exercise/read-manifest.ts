/** Reads `exercise.json`. Each mistake is told with its line and its cure. */

import { compact, difference, uniqBy } from "es-toolkit/array";
import { attempt } from "es-toolkit/util";
import {
  findNodeAtLocation,
  type JSONPath,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import type { z } from "zod";
import { UnusableError } from "../../../toolchain/fault.js";
import { faultInCase } from "./cases.js";
import { MANIFEST } from "./files.js";
import { type Case, INPUT, type Manifest, manifestSchema } from "./manifest.js";

const MISTAKES_SHOWN = 3;
const OPEN_KEYS = ["examples", "rubric", "limits"];
export const ADD_REFERENCE = "Add arm.s, aarch64.s or both";

type Mistake = [path: JSONPath, cure: string];

const atOffset = (text: string, offset: number, cure: string): string =>
  `${MANIFEST}, line ${text.slice(0, offset).split("\n").length}: ${cure}.`;

/** A key that is missing is told at the object that lacks it. */
function describe(text: string, [path, cure]: Mistake): string {
  const tree = parseTree(text);
  const nodes = path.map(
    (_, cut) => tree && findNodeAtLocation(tree, path.slice(0, path.length - cut)),
  );
  const key = path.findLast((part) => typeof part === "string");
  return atOffset(text, nodes.find(Boolean)?.offset ?? 0, key ? `in "${key}": ${cure}` : cure);
}

function describeSyntax(text: string): string {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const { error = 1, offset = 0 } = errors[0] ?? {};
  const [code, before, rest] = [
    printParseErrorCode(error),
    text.slice(0, offset).trimEnd(),
    text.slice(offset),
  ];
  if (before.endsWith(",") && /^[\]}]/.test(rest))
    return atOffset(text, before.length, "no comma may follow the last item. Take it out");
  const cures: [isIt: boolean, cure: string][] = [
    [
      /^.*[“”„‘’]/.test(rest) || rest.startsWith("'"),
      'JSON has only straight double quotes. Type " in their place',
    ],
    [code === "InvalidCommentToken", "JSON has no comments. Take it out"],
    [code === "CommaExpected", "a comma or a closing bracket is missing before this. Add it"],
    [code === "InvalidEscapeCharacter", "a backslash in a text must be written twice"],
    [
      /String|Character/.test(code),
      'a text must end on its line, with a ". Write a new line as \\n',
    ],
    [/^x[\da-f]/i.test(rest), 'JSON has no hex. Write it as a text, as in "0xff"'],
    [!rest.trim(), "it ends before every bracket is closed. Close them"],
  ];
  const cure = cures.find(([isIt]) => isIt)?.[1];
  return atOffset(
    text,
    offset,
    cure ?? "this is not JSON. Keys and texts need double quotes, and a key a colon",
  );
}

function mistakeOf(issue: z.core.$ZodIssue): Mistake {
  const path = issue.path as JSONPath;
  if (issue.code === "unrecognized_keys")
    return [
      [...path, issue.keys[0] ?? ""],
      "there is no such key here. Check its spelling in docs/exercises.md, or take it out",
    ];
  if (issue.code === "invalid_type")
    return [path, `it must be there, and be ${TYPES[issue.expected] ?? issue.expected}`];
  return [
    path,
    issue.message
      .replace(/^Invalid \w+: expected/, "Write")
      .replace(/^Too \w+: expected/, "Change this"),
  ];
}

const TYPES: Readonly<Record<string, string>> = {
  string: "a text in quotes",
  number: "a number, with no quotes",
  int: "a whole number",
  boolean: "true or false, with no quotes",
  array: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
};

function mistakesInArguments({ arguments: all, function: called }: Manifest): Mistake[] {
  const names = [INPUT, ...all.map(({ name }) => name)];
  const buffers = all.filter(({ type }) => ["bytes", "ints", "string"].includes(type));
  return all.flatMap((argument, index): Mistake[] => {
    const cure = compact([
      !called && 'only a "function" has them. A program gets "args" in each case',
      names.indexOf(argument.name) !== index + 1 &&
        `the name "${argument.name}" is taken. Choose another`,
      "of" in argument &&
        !buffers.some(({ name }) => name === argument.of) &&
        `"${argument.name}" must be the length of an array or a string`,
      argument.type === "string" &&
        argument.size &&
        !argument.changes &&
        'a "size" is room to grow into. Add "changes": true',
    ])[0];
    return cure ? [[["arguments", index], cure]] : [];
  });
}

/** Keys that do not go with each other, or with the exercise's files. */
function conflictsIn(manifest: Manifest): Mistake[] {
  const { task, functions, compare, groups, rubric } = manifest;
  const [isDriver, isChecker] = [task === "driver", task === "checker"];
  const byChecker = "the checker takes the place of the comparison. Take this out";
  const conflicts: [isThere: unknown, key: string, cure: string][] = [
    [task !== "open" && manifest.examples.length === 0, "examples", "give one to three cases"],
    [
      uniqBy(rubric, ({ name }) => name).length < rubric.length,
      "rubric",
      "two have one name. Change one",
    ],
    [
      manifest.function && isDriver,
      "function",
      'a driver makes the calls. Write "functions": ["name"]',
    ],
    [manifest.function && isChecker, "function", "a checker plays a whole program. Take this out"],
    [isDriver && functions.length === 0, "functions", "list the functions that the driver calls"],
    [
      !isDriver && functions.length > 0,
      "functions",
      'this needs a driver.c. Without one, write "function"',
    ],
    [isDriver && !manifest.libc, "libc", 'a driver needs libc. Use "forbid" in place of this'],
    [manifest.tolerance && compare === "lines", "tolerance", 'add "compare": "words" or "numbers"'],
    [
      manifest.distinct && !isChecker,
      "distinct",
      "this needs a checker.c. Add one, or take this out",
    ],
    [isChecker && manifest.result, "result", byChecker],
    [isChecker && compare !== "lines", "compare", byChecker],
    [isChecker && manifest.writes.length > 0, "writes", byChecker],
    [
      uniqBy(groups, ({ name }) => name).length < groups.length,
      "groups",
      "two have one name. Change one",
    ],
    [
      groups.length > 0 && groups.every(({ points }) => !points),
      "groups",
      "give one of them points",
    ],
  ];
  return conflicts.flatMap(([isThere, key, cure]): Mistake[] => (isThere ? [[[key], cure]] : []));
}

function mistakesInCases(manifest: Manifest): Mistake[] {
  const lists: [JSONPath, Case[]][] = [
    [["examples"], manifest.examples],
    [["hidden"], manifest.hidden],
    ...manifest.groups.map(({ cases }, index): [JSONPath, Case[]] => [
      ["groups", index, "cases"],
      cases,
    ]),
  ];
  return lists.flatMap(([path, cases]) =>
    cases.flatMap((values, index): Mistake[] => {
      const fault = faultInCase(manifest, values);
      return fault ? [[[...path, index], `case ${index + 1}: ${fault}`]] : [];
    }),
  );
}

/** Throws an UnusableError. */
export function readManifest(
  text: string,
  task: Manifest["task"] | undefined,
  data: Manifest["data"],
): Manifest {
  const refuse = (mistakes: readonly Mistake[]): never => {
    throw new UnusableError(
      mistakes
        .slice(0, MISTAKES_SHOWN)
        .map((each) => describe(text, each))
        .join("\n"),
    );
  };
  const [notJson, json] = attempt(() => JSON.parse(text));
  if (notJson) throw new UnusableError(describeSyntax(text));
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) return refuse(parsed.error.issues.map(mistakeOf));
  const [judged] = task === "open" ? difference(Object.keys(json), OPEN_KEYS) : [];
  if (judged) return refuse([[[judged], `this needs a reference solution. ${ADD_REFERENCE}`]]);
  const manifest: Manifest = {
    ...parsed.data,
    data,
    task: task ?? (parsed.data.function ? "function" : "program"),
  };
  const mistakes = [...conflictsIn(manifest), ...mistakesInArguments(manifest)];
  if (mistakes.length === 0) mistakes.push(...mistakesInCases(manifest));
  return mistakes.length > 0 ? refuse(mistakes) : manifest;
}

/** Throws if an object has a key twice, since `JSON.parse` silently keeps the last value. */
export function checkNoRepeatedKey(text: string): void {
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(key, offset, _length, _line, _column, pathOf) {
      const path = JSON.stringify([...pathOf(), key]);
      if (seen.has(path))
        throw new UnusableError(
          atOffset(text, offset, `"${key}" is there twice. Make the two one`),
        );
      seen.add(path);
    },
  });
}
