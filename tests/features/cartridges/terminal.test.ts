import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { terminalPng } from "../../../src/bot/pictures/terminal.js";
import { paint } from "../../../src/programs/paint.js";
import { ANSI_COLORS, BLANK_SCREEN } from "../../../src/programs/screen.js";
import { cartridgeFiles, printing, READ, shelfOf } from "../../support/cartridges.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";
import { build, build64, seedOf } from "../../support/guests.js";

const MAZE = "tests/fixtures/guests/maze.c";
const maze = build(MAZE);
const shelf = shelfOf(
  ...["blocking", "fcntl", "ioctl", "vmin"].map((how) =>
    cartridgeFiles(how, how === "ioctl" ? build64(MAZE) : maze, { args: [how] }),
  ),
  cartridgeFiles("own", maze, {
    buttons: [
      { label: "Up", send: "\u001b[A" },
      { label: "Quit", send: "qy" },
    ],
  }),
  cartridgeFiles("wordle", printing("\\033[42m A \\033[43m B \\033[0m\\n")),
  cartridgeFiles("map", printing(`${"#".repeat(79)}\\n`)),
  cartridgeFiles("plain", printing("hello"), { title: "\u0001", buttons: "w a s d" }),
);
const labelsOn = (board) =>
  controlsOf(board)
    .map(({ label }) => label)
    .join(" ");
const screenOf = (text, before = BLANK_SCREEN) => paint(before, Buffer.from(text));

function pixelsOf(png) {
  const image = decode(png, { checkCrc: true });
  const rgb = Buffer.from(convertIndexedToRgb(image));
  const at = (x, y) => ANSI_COLORS.indexOf(rgb.readUIntBE(3 * (y * image.width + x), 3));
  return { ...image, at };
}

test.each(["blocking", "fcntl", "ioctl", "vmin"])(
  "a raw-mode game that waits by %s gets arrows, and keys with no newline",
  async (name) => {
    const { ann, bob } = await testBot({ shelf });
    const board = await ann.type(`/play ${name}`);
    expect(labelsOn(board)).toBe("← ↑ ↓ → Space Esc ⌫ Type End input Enter Give up");
    expect((await bob.tapAll(board, [..."→→↓←↓↑"])).text).toContain("```text\nat 1,1\n```");
    expect((await ann.type("/type q")).text).toContain("at 1,1\nSure?\n```");
    const asked = await ann.type("/type y");
    if (name === "fcntl") return;
    expect(labelsOn(asked)).toBe("Type End input Enter Give up");
    expect((await ann.type("/type Ann")).text).toContain("Sure?\nName? Ann\nBye, Ann");
  },
);

test("a manifest's buttons send exactly their bytes", async () => {
  const { ann } = await testBot({ shelf });
  const board = await ann.type("/play own");
  expect(labelsOn(board)).toBe("Up Quit Type End input Enter Give up");
  expect((await ann.tapAll(board, ["Up", "Up", "Quit"])).text).toContain(
    "at 0,-2\nSure?\nName?\n```",
  );
});

test("a screen with color, or too wide for a phone, is a picture too, and keeps its text", async () => {
  const { discord, ann } = await testBot({ shelf });
  const startIn = (channel, name) => discord.person(undefined, { channel }).type(`/play ${name}`);
  await ann.type("/play wordle");
  const { text, files } = await ann.type("/type x");
  expect([text, files[0].description]).toEqual([expect.stringContaining(" A  B\nx"), "A B\nx"]);
  const { at } = pixelsOf(files[0].bytes);
  expect([at(10, 10), at(60, 10), at(110, 10)]).toEqual([2, 3, 0]);
  expect(pixelsOf((await startIn("11", "map")).files[0].bytes).width).toBe(79 * 8 + 8);
  expect((await startIn("12", "plain")).files).toEqual([]);
  const textOnly = await testBot({ shelf, pictures: false });
  expect(await textOnly.ann.type("/play wordle")).toMatchObject({
    files: [],
    text: expect.stringContaining(" A  B"),
  });
});

test("any color becomes one of sixteen, and a color that is left on carries into the next turn", async () => {
  const first = await screenOf(
    "\x1b[1;31ma\x1b[0;7mb\x1b[0;38;5;226mc\x1b[0;48;2;30;170;80md\x1b[0;34m",
  );
  expect(first.colors).toEqual(["9007b072"]);
  expect((await screenOf("e", first)).colors).toEqual(["9007b07240"]);
  expect((await screenOf("\x1b[1mbold\x1b[0m")).colors).toBeUndefined();
});

test("a screen that is drawn by cursor moves is not scrolled between turns", async () => {
  const first = await screenOf("\x1b[Htop\x1b[26;1Hstatus");
  const { lines } = await screenOf("\x1b[26;1HSTATUS", first);
  expect([lines[0], lines.filter(Boolean).length, lines[25]]).toEqual(["top", 2, "STATUS"]);
  const scrolling = await screenOf(`top${"\n".repeat(25)}status`);
  expect((await screenOf("!", scrolling)).lines.filter(Boolean)).toEqual(["status!"]);
});

test("a saved cursor and the second screen last from turn to turn, and lines can be deleted", async () => {
  const asked = await screenOf("title\nHP \x1b710\nMove? ");
  expect((await screenOf("\x1b8 9", asked)).lines).toEqual(["title", "HP  9", "Move?"]);
  expect(
    (await screenOf("\x1b[?1049lThanks", await screenOf("\x1b[?1049hmap\nmore"))).lines,
  ).toEqual(["Thanks"]);
  expect((await screenOf("one\ntwo\x1b[H\x1b[M")).lines).toEqual(["two"]);
});

test("a box is drawn as unbroken lines", async () => {
  const { at } = pixelsOf(await terminalPng(await screenOf("╔══╗\n│  │\n╰──╯")));
  const [left, right, top, bottom] = [16, 64, 20, 68];
  for (let x = left; x < right; x++)
    expect([at(x, top), at(x, bottom), at(x + 4, top - 6)]).toEqual([7, 7, 0]);
  for (let y = top; y < bottom; y++) expect([at(left, y), at(right - 1, y)]).toEqual([7, 7]);
});

test("a full screen of prose is drawn whole, and the densest screen is under 30 KB", async () => {
  const words = "you are in a maze of twisty little passages all alike north south lamp".split(" ");
  const noise = (row) => [0, 1, 2].flatMap((part) => [...seedOf(`${row} ${part}`)]).slice(0, 80);
  const lines = (count, line) =>
    Array.from({ length: count }, (_, row) => line(noise(row))).join("\n");
  const prose = await terminalPng(
    await screenOf(
      lines(24, (bytes) =>
        bytes
          .map((byte) => words[byte % 14])
          .join(" ")
          .slice(0, 79),
      ),
    ),
  );
  expect(pixelsOf(prose).height).toBe(24 * 12 + 8);
  const dense = lines(60, (bytes) =>
    bytes
      .map(
        (byte, at) =>
          `\x1b[38;5;${byte % 16};48;5;${(byte + at) % 15}m${String.fromCharCode(33 + (byte % 90))}`,
      )
      .join(""),
  );
  expect((await terminalPng(await screenOf(dense))).length).toBeLessThan(30_000);
});

test("End input is for those who may end the game", async () => {
  const program = printing(
    "Go",
    `again: ${READ}; cmp r0, #0; bne again; mov r0, #7; mov r7, #1; svc 0`,
  );
  const { ann, bob } = await testBot({ shelf: shelfOf(cartridgeFiles("cat", program)) });
  const board = await ann.type("/play cat");
  expectRefusal(await bob.tap(board, "End input"), "starter or a moderator");
  expect((await ann.tap(board, "End input")).text).toMatch(/Input ended by Ann.*Exit status 7/s);
});

test("a turn whose start has scrolled away is marked", async () => {
  const program = printing("line\\n".repeat(70));
  const { ann } = await testBot({ shelf: shelfOf(cartridgeFiles("long", program)) });
  const board = await ann.type("/play long");
  expect(board.text).toContain("```text\n…\nline");
  expect((await ann.tap(board, "Enter")).text).toContain("```text\nline");
});
