import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const MAY_IMPORT = {
  emulator: [],
  games: ["emulator"],
  workers: ["games", "emulator"],
  store: [],
  arcade: ["store", "workers", "games", "emulator"],
  bot: ["arcade", "store", "workers", "games", "emulator", "discord.js"],
  playground: ["discord.js"],
  cli: ["bot", "playground", "arcade", "store", "workers", "games", "emulator", "discord.js"],
};

test.each(readdirSync("src"))("src/%s imports only from below", (layer) => {
  const files = readdirSync(`src/${layer}`, { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  const imported = files.flatMap((file) =>
    [
      ...readFileSync(`src/${layer}/${file}`, "utf8").matchAll(
        /(?:from |import\()"(\..*?|discord\.js)"/g,
      ),
    ].map(([, path]) =>
      path.startsWith(".") ? join("src", layer, file, "..", path).split("/")[1] : path,
    ),
  );
  expect([layer, ...MAY_IMPORT[layer]]).toEqual(expect.arrayContaining([...new Set(imported)]));
});
