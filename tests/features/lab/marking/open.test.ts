import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { controlsOf, expectRefusal } from "../../../support/discord.js";
import { documented } from "../../../support/documented.js";
import { verdictOn, withManifest } from "../../../support/judge.js";
import { assign, HELLO, handIn, labBot, uploadExercise } from "../../../support/lab.js";
import {
  handInGame,
  MENU_GAME,
  markedClass,
  review,
  SCREENSHOT,
} from "../../../support/marking.js";

const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);

test("a statement alone is an exercise, and any file is handed in to it", async () => {
  const { ann, manager } = await labBot();
  const statement = { filename: "Own game.md", bytes: Buffer.from("# A game\nWrite one.") };
  expect((await manager.type("/exercise upload", statement)).text).toMatch(/own_game.*is open/s);
  expect((await ann.type("/lab exercise:own_game")).text).toContain("Write one.");
  expect((await handIn(ann, "own_game", HELLO)).text).toMatch(/Not handed in.*No assignment/s);
  await assign(manager, undefined, "own_game");
  const picture = await handIn(ann, "own_game", SCREENSHOT, "win.png");
  expect([picture.text, labelsOf(picture)]).toEqual([expect.stringMatching(/✅ Handed in/), []]);
  expect((await handIn(ann, "own_game", "main: oops")).text).toMatch(
    /Handed in\n.*does not build.*line 1/s,
  );
  expect((await ann.tap(await handIn(ann, "own_game", HELLO), "Play")).text).toContain("it's me");
  expect((await handIn(ann, "own_game", randomBytes(9e6))).text).toContain("at most 8 MiB");
  expect((await review(manager)).text).toMatch(/Hand-in 3 of 4.*to be marked/s);
  expect((await ann.type("/lab")).text).toContain("✅ `own_game`");
  expectRefusal(await ann.type("/leaderboard exercise:own_game"), /no ranking/);
});

test("an exercise that is meant to be judged does not become open for want of its reference", async () => {
  const { manager } = await labBot();
  for (const [name, reference] of [
    ["clamp", "arm.s"],
    ["even", "arm.s"],
    ["scale", "aarch64.s"],
  ]) {
    const { [reference]: _, ...files } = documented(name);
    expectRefusal(await uploadExercise(manager, files), /reference solution/);
  }
});

test("a student plays and debugs what they handed in, with a large data file of their own", async () => {
  const { ann } = await markedClass();
  const verdict = await handInGame(ann, `quokka ${randomBytes(600_000).toString("hex")}`);
  expect(verdict.text).toMatch(/Handed in\nIt builds/);
  const played = await (await ann.tap(await ann.tap(verdict, "Play"), "Type")).submit("2");
  expect(played.text).toContain("Menu: 2\nquokka\nMenu:");
  expect(labelsOf(played)).toEqual(["Type", "End input", "Debug"]);
  expect((await ann.tap(await ann.tap(played, "Debug"), "Continue")).text).toContain("quokka");
  expect((await ann.tap(verdict, "Debug")).text).toContain("push {r4, lr}");
});

test.each([
  ["quits", "2\r\nq\r\n", MENU_GAME, { text: "Menu: 2\ngame\nMenu: q\n", status: 0 }],
  ["prompts for ever at the end of input", "2", MENU_GAME, { text: "Menu: 2\ngame\nMenu:\n" }],
  [
    "crashes",
    "",
    ".global main\nmain: mov r0, #0; ldr r0, [r0]",
    { crash: { kind: expect.any(String) } },
  ],
  ["never ends", "", ".global main\nmain: b main", { crash: { kind: "case-instructions" } }],
])("the transcript of a program that %s", async (_, input, source, wanted) => {
  const changes = { examples: [{ input, "words.txt": "game" }], limits: { instructions: 900_000 } };
  const { verdict, transcripts } = await verdictOn(
    withManifest(documented("menus"), changes),
    source,
  );
  const [{ text, ...ending }] = transcripts;
  const { text: wantedText = "", ...wantedEnding } = wanted;
  expect([verdict, text.trim()]).toEqual(["handed", wantedText.trim()]);
  expect(ending).toMatchObject({ crash: undefined, status: undefined, ...wantedEnding });
});
