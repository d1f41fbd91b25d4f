import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = readdirSync("asm", { recursive: true })
  .filter((file) => file.endsWith(".s"))
  .map((file) => readFileSync(`asm/${file}`, "utf8").replace(/@.*/g, ""));
const FUNCTION = /^function (\w+)\n(.*?)^end \1\b(.*?)$/gms;
const functions = sources.flatMap((source) =>
  [...source.matchAll(FUNCTION)].map(([, name, body, released]) => ({ name, body, released })),
);
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const offenders = (isWrong) => functions.filter(isWrong).map(({ name }) => name);

test("every register alias ends with its function", () => {
  expect(functions.length).toBeGreaterThan(80);
  expect(sources.filter((source) => source.replace(FUNCTION, "").includes(".req"))).toEqual([]);
  expect(
    offenders(
      ({ body, released }) => `${all(body, /(\w+) +\.req/g)}` !== `${all(released, /(\w+)/g)}`,
    ),
  ).toEqual([]);
});

test("a branch goes within its function, or to the start of another", () => {
  const starts = functions.map(({ name }) => name);
  const BRANCH = /^ +bl?(?:eq|ne|lo|hs|hi|ls|lt|le|gt|ge|mi|pl|cc|cs)? +([.\w]+)/gm;
  expect(
    offenders(({ body }) =>
      all(body, BRANCH).some((target) => !starts.includes(target) && !body.includes(`${target}:`)),
    ),
  ).toEqual([]);
});

test("a function pops in one place", () => {
  expect(offenders(({ body }) => all(body, /^ +(pop)/gm).length > 1)).toEqual([]);
});
