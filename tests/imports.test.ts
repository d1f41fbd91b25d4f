import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";

const MAY_IMPORT = {
  emulator: [],
  lab: ["emulator"],
  games: ["lab", "emulator"],
  workers: ["games", "lab", "emulator"],
  store: [],
  arcade: ["store", "workers", "games", "lab", "emulator"],
  upgrade: ["arcade", "store", "games", "lab", "emulator"],
  bot: ["arcade", "store", "workers", "games", "lab", "emulator", "discord.js"],
  playground: ["discord.js"],
  cli: [
    "bot",
    "playground",
    "upgrade",
    "arcade",
    "store",
    "workers",
    "games",
    "lab",
    "emulator",
    "discord.js",
  ],
};

/** The files and folders of a layer, from the bottom up. Each may import only from those before it. */
const PARTS = {
  arcade: `calendar batches keys refusal sharing settings queues storage arcade scores sessions lists
    cartridges referees moves posts modes proofs debugging sources labs managing forget`,
  bot: "wording discord views live commands interaction router bot",
};

/** Each file under the folder with each thing that it imports, as paths from src with no extension. */
function importsIn(folder) {
  const files = readdirSync(`src/${folder}`, { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  return files.flatMap((file) => {
    const source = readFileSync(`src/${folder}/${file}`, "utf8");
    return [...source.matchAll(/(?:from |import\()"(\..*?|discord\.js)"/g)].map(([, path]) => ({
      file: join(folder, file).slice(0, -3),
      target: path.startsWith(".")
        ? relative("src", join("src", folder, file, "..", path)).slice(0, -3)
        : path,
    }));
  });
}

test.each(readdirSync("src"))("src/%s imports only from the layers below it", (layer) => {
  const allowed = [layer, ...MAY_IMPORT[layer]];
  expect(importsIn(layer).filter(({ target }) => !allowed.includes(target.split("/")[0]))).toEqual(
    [],
  );
});

test.each(Object.entries(PARTS))("imports run one way inside src/%s", (layer, names) => {
  const parts = names.split(/\s+/);
  expect(
    readdirSync(`src/${layer}`)
      .map((name) => name.replace(".ts", ""))
      .sort(),
  ).toEqual(parts.toSorted());
  const height = (path) => parts.indexOf(path.split("/")[1]);
  expect(
    importsIn(layer).filter(
      ({ file, target }) => target.startsWith(`${layer}/`) && height(target) > height(file),
    ),
  ).toEqual([]);
});

test("the bot's transport knows no game", () => {
  const general = ["arcade/calendar", "arcade/refusal", "games/text"];
  expect(
    importsIn("bot/discord").filter(
      ({ target }) => /^(arcade|games)\//.test(target) && !general.includes(target),
    ),
  ).toEqual([]);
});
