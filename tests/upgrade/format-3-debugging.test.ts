import { encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/core/calendar.js";
import { compress, decompress } from "../../src/programs/compression.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { dump } from "../support/arcade.js";
import { cartridgeFiles, shelfOf } from "../support/cartridges.js";
import { answer, placeOf } from "../support/debugger.js";
import { testBot } from "../support/discord.js";
import { emulator } from "../support/engines.js";
import { build } from "../support/guests.js";
import { asm, labBot } from "../support/lab.js";

const NOTICE = "this run is back at its start";
const GUESSING = () => build("-static", "tests/fixtures/guests/guessing.c");

const withoutStars = ({ text }) => text.replaceAll("*", "").replace(/\s+/g, " ");

const recordsOf = async (store, prefix) =>
  Object.entries(await dump(store))
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => [key, JSON.parse(text).value.data]);

async function upgradeRunFrom(store, format) {
  const [[key, { state, built, ...run }]] = await recordsOf(store, "debug:");
  if (built) run.deal.source.id = (await recordsOf(store, "source:"))[0][1].id;
  const old = { ...run, [format === 2 ? "standing" : "state"]: state };
  await store.transact((writing) => {
    writing.put(key, old, Date.now() + DAY, format);
    writing.put("format", format, undefined, format);
  });
  await upgradeStore(store, async () => emulator);
}

/** Makes a program begin as one with the marker does, which is all that the upgrade reads. */
async function marked(text) {
  const packed = await decompress(text);
  return compress(packed.fill(encode([0, 0, 0, null, 2])[0], 0, 1));
}

async function markPrograms(store) {
  const put = (key, data) => store.transact((writing) => writing.put(key, data));
  for (const [key, text] of await recordsOf(store, "program:")) await put(key, await marked(text));
  for (const [key, chunk] of await recordsOf(store, "chunk:"))
    await put(key, { ...chunk, text: await marked(chunk.text) });
  for (const [key, { built, ...source }] of await recordsOf(store, "source:"))
    await put(key, { ...source, built: { ...built, packed: await marked(built.packed) } });
}

const withShelf = () =>
  labBot({
    takesUploads: true,
    shelf: shelfOf(cartridgeFiles("demo", GUESSING(), { debug: true })),
  });

test.each([2, 3])(
  "a run of format %i opens at main, says so once, and keeps what was set",
  async (format) => {
    const { ann, arcade } = await withShelf();
    const run = await ann.type("/debug demo");
    await answer(ann, run, "Set a breakpoint", "exit");
    await ann.tap(run, "Continue");
    await answer(ann, run, "Type", "0");
    const waiting = withoutStars(await ann.tap(run, "Continue"));
    const [[, before]] = await recordsOf(arcade.store, "debug:");
    expect([before.inputs.length, before.state.breakpoints.length]).toEqual([1, 1]);
    await upgradeRunFrom(arcade.store, format);

    const reopened = await ann.tap(run, "Step");
    expect([placeOf(reopened), reopened.text]).toEqual(["main", expect.stringContaining(NOTICE)]);
    expect((await ann.tap(run, "Back")).text).toContain("as far back as the run goes");
    expect(withoutStars(await ann.tap(run, "Continue"))).toBe(waiting);
    const [[, after]] = await recordsOf(arcade.store, "debug:");
    expect([after.inputs, after.state.breakpoints]).toEqual([
      before.inputs,
      before.state.breakpoints,
    ]);
  },
);

test("a run of a built-in game keeps its position", async () => {
  const { ann, arcade } = await testBot();
  const run = await ann.tap(await ann.type("/debug mastermind"), "Step");
  await upgradeRunFrom(arcade.store, 3);
  expect(placeOf(await ann.tap(run, "Step"))).toBe("read_options");
});

describe.each([
  ["the operator's cartridge", ({ ann }) => ann.type("/debug demo")],
  [
    "an upload",
    async ({ ann, manager }) => {
      await manager.type("/settings uploaders:@everyone");
      await ann.type("/cartridge upload", { filename: "own", bytes: GUESSING() });
      return ann.type("/debug own");
    },
  ],
  [
    "a source",
    async ({ ann }) => ann.tap(await asm(ann, "mov r0, #1\nmov r1, #2\nmov r2, #3"), "Debug"),
  ],
])("a run of %s", (_, open) => {
  test.each([true, false])("keeps its position only with the marker: %s", async (isMarked) => {
    const bot = await withShelf();
    const { ann, arcade } = bot;
    await ann.tap(await open(bot), "Step");
    const [[, before]] = await recordsOf(arcade.store, "debug:");
    if (isMarked) await markPrograms(arcade.store);
    await upgradeRunFrom(arcade.store, 3);
    const [[, { state, built }]] = await recordsOf(arcade.store, "debug:");
    expect(!!built).toBe(!!before.built);
    expect(before.state.position).not.toEqual([0, 0]);
    expect(state.position).toEqual(isMarked ? before.state.position : [0, 0]);
  });
});
