import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";

const inFeatures = (names) => names.split(" ").map((name) => `features/${name}`);

/** From the bottom up. Each may import only from those before it. */
const ORDER = [
  ..."shipped emulator store toolchain workers core programs bot".split(" "),
  ...inFeatures("wordlists play hangman mastermind wordmind cartridges debugger asm lab general"),
  "upgrade",
  "cli",
];

const FILES = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file: file.slice(0, -3), source: readFileSync(`src/${file}`, "utf8") }));

/** Each file with each thing that it imports, as paths from src with no extension, or as a package. */
const IMPORTS = FILES.flatMap(({ file, source }) =>
  [...source.matchAll(/(?:from |import\(\s*)"([\w@./-]+)"/g)].map(([, path]) => ({
    file,
    target: path.startsWith(".")
      ? relative("src", join("src", file, "..", path)).slice(0, -3)
      : `npm:${path}`,
  })),
);

const partOf = (path) => /^(features\/)?[^/]+/.exec(path)[0];
const importsWhere = (isWrong) =>
  IMPORTS.filter(({ file, target }) => isWrong(file, target)).map(
    ({ file, target }) => `${file} -> ${target}`,
  );

test("every folder has its place in the order", () => {
  expect(new Set(FILES.map(({ file }) => partOf(file)))).toEqual(new Set([...ORDER, "playground"]));
});

test("imports point one way", () => {
  const height = (path) => ORDER.indexOf(partOf(path));
  expect(importsWhere((file, target) => height(target) > height(file))).toEqual([]);
});

test("the playground imports no other folder, and only the command line imports it", () => {
  const isInside = (path) => partOf(path) === "playground";
  const crosses = (file, target) =>
    !target.startsWith("npm:") && isInside(file) !== isInside(target);
  expect(importsWhere((file, target) => crosses(file, target) && partOf(file) !== "cli")).toEqual(
    [],
  );
});

test("only the command line imports a feature's index", () => {
  const isIndex = (path) => /^features\/\w+\/index$/.test(path);
  expect(importsWhere((file, target) => isIndex(target) && partOf(file) !== "cli")).toEqual([]);
});

test("a feature's rules know nothing of Discord", () => {
  const isDiscord = (path) =>
    /^(bot\/|npm:@?discord)|^features\/\w+\/(discord\/|index$)/.test(path);
  const isRule = (file) => !isDiscord(file) && !["cli", "playground"].includes(partOf(file));
  expect(importsWhere((file, target) => isRule(file) && isDiscord(target))).toEqual([]);
});

test("the bot, the workers and play name no game", () => {
  const naming = FILES.filter(
    ({ file, source }) =>
      ["bot", "workers", "features/play"].includes(partOf(file)) &&
      /hangman|mastermind|cartridge/i.test(source),
  );
  expect(naming.map(({ file }) => file)).toEqual([]);
});
