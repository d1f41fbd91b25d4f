import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkShelf } from "../../../src/cli/arcade.js";
import { spawn } from "../../../src/emulator/spawn.js";
import { loadCartridge } from "../../../src/features/cartridges/folder.js";
import { Shelf } from "../../../src/features/cartridges/shelf.js";
import { emulator } from "../../support/engines.js";
import { build, runEmulated, runQemu, say, seedOf } from "../../support/guests.js";
import { folderWith } from "../../support/scratch.js";

const NIM = readFileSync("cartridges/nim/game");
const manifest = (more = {}) => JSON.stringify({ title: "Game", program: "game", ...more });

test("a guest reads its own folder, nothing else of the host, and writes only to its own copy", async () => {
  const root = folderWith({
    "secret.txt": "outside",
    "mine/cartridge.json": manifest(),
    "mine/game": build("-static", "tests/fixtures/guests/opener.c"),
    "mine/data/own.txt": "inside",
    "mine/.env": "hidden",
  });
  symlinkSync("../secret.txt", join(root, "mine/link.txt"));
  symlinkSync("..", join(root, "mine/up"));
  symlinkSync("data/own.txt", join(root, "mine/alias.txt"));
  symlinkSync("loop", join(root, "mine/loop"));
  const guest = spawn(loadCartridge(join(root, "mine")).program, ["game"], seedOf(0));
  for (const path of ["./data/../data/own.txt", "alias.txt"]) {
    expect(await say(emulator, guest, path)).toBe("inside; written\n");
  }
  for (const path of [
    "../secret.txt",
    join(root, "secret.txt"),
    "link.txt",
    "up/secret.txt",
    ".env",
    "loop",
  ]) {
    expect(await say(emulator, guest, path)).toBe("No such file or directory; written\n");
  }
  expect(await say(emulator, guest, "data/own.txt")).toBe("insidemore; written\n");
  expect(
    ["mine/data/own.txt", "secret.txt"].map((path) => readFileSync(join(root, path), "utf8")),
  ).toEqual(["inside", "outside"]);
});

test("broken cartridges are reported with their causes, and the rest load", async () => {
  const { cartridges, broken } = await checkShelf(
    new Shelf(
      folderWith({
        "README.txt": "not a cartridge",
        "good/cartridge.json": `\ufeff${manifest({ author: "me", limits: { instructions: 2e9 } })}\r\n`,
        "good/game": NIM,
        "bare/game": NIM,
        "comma/cartridge.json": '{ "title": "Game", }',
        "escape/cartridge.json": manifest({ program: "../good/game" }),
        "greedy/cartridge.json": manifest({ limits: { memory: 2 ** 40 } }),
        "huge/data": Buffer.alloc(17 * 2 ** 20),
        "latin/cartridge.json": Buffer.from(manifest({ title: "Año" }), "latin1"),
        "noted/cartridge.json": manifest({ buttons: "a note" }),
        "short/cartridge.json": manifest(),
        "short/game": NIM.subarray(0, 200),
        "untitled/cartridge.json": '{ "program": "game" }',
      }),
    ),
  );
  expect(cartridges).toMatchObject([
    { name: "good", program: { limits: { instructions: 2e9, output: 65_536 } } },
  ]);
  expect(Object.fromEntries(broken.map(({ name, cause }) => [name, cause]))).toEqual({
    bare: expect.stringContaining("There is no cartridge.json"),
    comma: expect.stringContaining("cartridge.json is not valid"),
    escape: expect.stringContaining("is not a file in the folder"),
    greedy: expect.stringContaining("limits.memory"),
    huge: expect.stringContaining("16 MiB"),
    latin: expect.stringContaining("UTF-8"),
    noted: expect.stringContaining("buttons"),
    short: expect.stringContaining("truncated"),
    untitled: expect.stringContaining("title"),
  });
});

test("every deal of Nim can be won, and a mistake loses it", async () => {
  const deals = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const guest = spawn(loadCartridge("cartridges/nim").program, ["nim"], seedOf(seed));
    let output = await say(emulator, guest);
    const sticks = () => Number(/(\d+) sticks?\nHow/.exec(output)?.[1]);
    const dealt = sticks();
    deals.add(dealt);
    while (sticks()) output = await say(emulator, guest, sticks() % 4);
    expect(output).toBe(`You win!\nScore: ${dealt}\n`);
    const blunder = `${(dealt % 4 === 1 ? "2\n" : "1\n") + "1\n".repeat(9)}`;
    expect(await runEmulated(emulator, NIM, blunder, { seed })).toMatchObject({ status: 1 });
  }
  expect([...deals].sort()).toEqual([13, 14, 15, 17, 18, 19, 21, 22, 23]);
});

test("Nim refuses illegal moves under qemu-arm", () => {
  const { stdout, status } = runQemu(NIM, "0\n4\nx\n\n");
  expect(stdout.match(/Take 1, 2 or 3/g)).toHaveLength(4);
  expect(status).toBe(1);
});
