import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";

const inFeatures = (names) => names.split(" ").map((name) => `features/${name}`);

/** From the bottom up. Each may import only from those before it. */
const ORDER = [
  ..."shipped emulator store toolchain workers core programs bot".split(" "),
  ...inFeatures("wordlists play hangman mastermind cartridges debugger asm lab general"),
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

test("few imports point the wrong way", () => {
  const height = (path) => ORDER.indexOf(partOf(path));
  const wrong = importsWhere((file, target) => height(target) > height(file));
  expect(wrong.length).toBeLessThanOrEqual(84);
});
