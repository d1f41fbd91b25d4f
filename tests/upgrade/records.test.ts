/** One record at a time, in the shape that a release stored it. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/core/calendar.js";
import { packProgram } from "../../src/emulator/program.js";
import { profileSchema } from "../../src/features/play/scores/profiles.js";
import { readServerStreak } from "../../src/features/play/scores/server-streak.js";
import { finishedSchema } from "../../src/features/play/sessions/finished.js";
import { puzzleSchema } from "../../src/features/play/sessions/puzzle.js";
import { sessionSchema } from "../../src/features/play/sessions/session.js";
import { compress } from "../../src/programs/compression.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { dump, MAX, testStore, travelTo } from "../support/arcade.js";
import { cartridgeFiles, printing, READ, shelfOf } from "../support/cartridges.js";
import { expectRefusal, testBot, UNKNOWN_BOARD } from "../support/discord.js";
import { emulator } from "../support/engines.js";
import { build } from "../support/guests.js";
import { asm, labBot } from "../support/lab.js";

const REPORT = "Bus error: an address was not aligned.";
const waiting = () => printing("Ready", `${READ}; ${READ}`);
const file = (filename, bytes) => ({ filename, bytes: Buffer.from(bytes) });

async function recordAt(store, prefix) {
  const [key, text] = Object.entries(await dump(store)).find(([each]) => each.startsWith(prefix));
  return { key, data: JSON.parse(text).value.data };
}

async function upgradeFrom(format, store, records) {
  await store.transact((writing) => {
    for (const [key, data] of Object.entries(records))
      writing.put(key, data, Date.now() + DAY, format);
    writing.put("format", format, undefined, format);
  });
  await upgradeStore(store, async () => emulator);
}

/** Turns the record that the bot has just stored into an old one, and upgrades the store. */
async function upgradeAged(format, { store }, prefix, age) {
  const { key, data } = await recordAt(store, prefix);
  await upgradeFrom(format, store, { [key]: age(data) });
  return (await recordAt(store, prefix)).data;
}

describe("a session", () => {
  async function withCartridge() {
    const bot = await testBot({ shelf: shelfOf(cartridgeFiles("demo", waiting())) });
    await bot.ann.type("/play demo");
    return bot;
  }

  test("keeps its crash report", async () => {
    const { arcade } = await withCartridge();
    const ending = { outcome: "stopped", by: "7001", report: REPORT };
    const session = await upgradeAged(3, arcade, "game:", (old) => ({ ...old, ending }));
    expect(sessionSchema.parse(session).ending).toEqual({
      outcome: "stopped",
      by: "7001",
      crash: { kind: "text", text: REPORT },
    });
  });

  test("of a student's whole game is still their own, and takes the lines that were judged", async () => {
    const { arcade, ann } = await withCartridge();
    const session = await upgradeAged(3, arcade, "game:", (old) => ({
      ...old,
      exercise: "hangman",
    }));
    expect(session.ownCode).toEqual({ playAgain: "own:hangman", builtFrom: [] });
    expect((await ann.type("/type 7 Z!")).text).toContain("Readyz\n");
  });

  test("of a student's function is still their own, on Mastermind's options", async () => {
    const { arcade, ann } = await testBot();
    await ann.type("/mastermind start");
    const { data } = await recordAt(arcade.store, "game:");
    const session = await upgradeAged(3, arcade, "game:", (old) => ({
      ...old,
      exercise: "find_correct",
    }));
    expect(session).toEqual({ ...data, ownCode: { playAgain: "own:find_correct", builtFrom: [] } });
  });
});

test.each([
  [REPORT, REPORT],
  [
    "It ran too long. In the operator's folder, a cartridge.json can raise limits.instructions. It was here:\npc 0x10",
    "It ran too long. It was here:\npc 0x10",
  ],
])("a run of /asm keeps its report, with no advice for an operator: %s", async (report, text) => {
  const { arcade, ann } = await labBot();
  const run = await asm(ann, "mov r0, #0\nldr r0, [r0]");
  const { result } = await upgradeAged(3, arcade, "source:", ({ result, ...old }) => ({
    ...old,
    result: { ...result, crash: undefined, report },
  }));
  expect(result.crash).toEqual({ kind: "text", text });
  expect((await ann.tap(run, "Debug")).text).toContain("ldr");
});

describe("what waited for an answer", () => {
  test("a refused secret comes back in its form", async () => {
    const { arcade, ann } = await testBot();
    await upgradeFrom(3, arcade.store, { "attempt:1:7001": { game: "hangman", secret: "x" } });
    const { modal } = await ann.type("/challenge hangman");
    expect(modal.components[0].component.value).toBe("x");
  });

  test.each([
    [3, ([waiting]) => waiting],
    [2, ([{ file, ...rest }]) => ({ ...rest, text: String(Buffer.from(file, "base64")) })],
  ])("a word list of format %i can be saved", async (format, age) => {
    const { arcade, manager } = await testBot();
    const preview = await manager.type("/wordlist upload", file("w.csv", "otter,a\nzebra,b\n"));
    await upgradeAged(format, arcade, "upload:", age);
    expect((await manager.tap(preview, "Save this list")).text).toContain("otter, zebra");
  });

  test("a cartridge can replace another author's", async () => {
    const { arcade, ann, manager } = await testBot({ takesUploads: true });
    await manager.type("/settings uploaders:@everyone");
    await ann.type("/cartridge upload", file("demo", waiting()));
    const question = await manager.type("/cartridge upload", file("demo", waiting()));
    await upgradeAged(
      3,
      arcade,
      "replacing:",
      ([
        {
          file: { name, ...file },
          ...held
        },
      ]) => ({
        ...held,
        fileName: name,
        file,
      }),
    );
    await manager.tap(question, "Replace it");
    expect((await ann.type("/cartridge list")).text).toContain(`uploaded by ${MAX.name}`);
  });
});

describe("in the store of format 1", () => {
  const DAY_SAVED = "2026-12-25";

  async function upgraded() {
    const { savedAt, records } = JSON.parse(
      readFileSync("tests/fixtures/stores/format-1.json", "utf8"),
    );
    travelTo(savedAt);
    const { store, url } = await testStore();
    for (const [key, text] of Object.entries(records)) await store.backend.adapter.set(key, text);
    await upgradeStore(store, async () => emulator);
    return { store, url };
  }

  test("a puzzle closes an hour after its day in UTC, and deals its word to a new player", async () => {
    const { store, url } = await upgraded();
    expect(await store.get(puzzleSchema, `puzzle:1:${DAY_SAVED}:hangman`)).toMatchObject({
      options: {},
      closesAt: Date.parse(DAY_SAVED) + DAY + HOUR,
    });
    const { discord, manager } = await testBot({ url, words: "another\n" });
    discord.tolerated.push(...UNKNOWN_BOARD);
    const board = await manager.type("/daily hangman");
    expect((await manager.tapAll(board, "ZL")).text).toMatch(/_ l l`.*Lives lost: H/s);
  });

  test("a daily's proof has its day, and another game's has none", async () => {
    const { store } = await upgraded();
    const dayOf = async (id) => (await store.get(finishedSchema, `proof:1:${id}`)).day;
    expect([await dayOf("25fa34501b68"), await dayOf("d2704a598fe1")]).toEqual([
      DAY_SAVED,
      undefined,
    ]);
  });

  test("a day counts toward the streak only where it was solved", async () => {
    const { store } = await upgraded();
    const streakOf = (venue) => readServerStreak(store, venue, { timezone: "UTC", shortDays: [] });
    expect([await streakOf("1"), await streakOf("2")]).toEqual([1, 0]);
  });

  test.each(["7001", "7002"])("the profile of %s has its channels and its stats", async (user) => {
    const { store } = await upgraded();
    expect(await store.get(profileSchema, `player:1:${user}`)).toMatchObject({
      channels: ["10"],
      stats: { hangman: { played: 1 } },
    });
  });
});

test("a day on which nobody scored is not solved", async () => {
  const { store } = await testStore();
  const ranking = { name: "1:daily-hangman-2026-12-25:all:daily-hangman" };
  await store.transact((writing) => writing.place(ranking, "7001", 0));
  await upgradeFrom(2, store, {});
  expect(Object.keys(await dump(store))).toEqual(["format"]);
});

test("a cartridge's run of format 2 closes when the cartridge does", async () => {
  const { arcade, ann, bob, manager } = await testBot({ takesUploads: true });
  const game = file("demo", build("-static", "tests/fixtures/guests/guessing.c"));
  await manager.type("/settings uploaders:@everyone");
  await ann.type("/cartridge upload debug:true", game);
  const run = await bob.type("/debug demo");
  await upgradeAged(2, arcade, "debug:", ({ access: _, state, ...old }) => ({
    ...old,
    standing: state,
  }));
  expect((await bob.tap(run, "Step")).text).toContain("main");
  await ann.type("/cartridge upload debug:false", game);
  expectRefusal(await bob.tap(run, "Step"), "closed to debugging");
});

test("an upload of format 2 plays, though its manifest has notes under buttons and debug", async () => {
  const { arcade, ann } = await testBot({ takesUploads: true });
  const manifest = { title: "Demo", program: "game", buttons: "none yet", debug: "with gdb" };
  const files = new Map([["cartridge.json", Buffer.from(JSON.stringify(manifest))]]);
  await upgradeFrom(2, arcade.store, {
    "cartridge:1:demo": await compress(packProgram(waiting(), files).packed),
    "cartridges:1": [{ name: "demo", title: "Demo", description: "", scores: false }],
  });
  expect((await ann.type("/play demo")).text).toContain("Ready");
});
