import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../../src/core/calendar.js";
import { readDraft, saveDraft } from "../../src/features/asm/records.js";
import { forgetRuns } from "../../src/programs/forget.js";
import { bytesUsed, readLedger } from "../../src/programs/quota.js";
import { PLAYERS_FROM_FORMAT_3 } from "../../src/upgrade/format-3-players.js";
import { runStep } from "../../src/upgrade/step.js";
import { ANN, dump, testArcade, testStore, travelTo } from "../support/arcade.js";
import { expectRefusal, testBot, UNKNOWN_BOARD } from "../support/discord.js";

async function upgrade(store) {
  for (const step of PLAYERS_FROM_FORMAT_3) for await (const _ of runStep(store, step, 3));
}

async function upgradeWith({ store }, key, old) {
  await store.transact((writing) => writing.put(key, old, Date.now() + DAY, 3));
  await upgrade(store);
}

test.each([2, 3])("in a store of format %i, an open daily still takes the guesses", async (n) => {
  const fixture = readFileSync(`tests/fixtures/stores/format-${n}.json`, "utf8");
  const { savedAt, records } = JSON.parse(fixture);
  travelTo(savedAt);
  const { store, url } = await testStore();
  for (const [key, text] of Object.entries(records)) await store.backend.adapter.set(key, text);
  const { arcade, discord, ann } = await testBot({ url });
  discord.tolerated.push(...UNKNOWN_BOARD);
  await upgrade(arcade.store);
  expectRefusal(await ann.type("/guess z"), /^Daily puzzle/);
});

test.each([
  ["/daily hangman", { dailies: { hangman: "2027-01-04" } }],
  ["/daily hangman", { boards: [{ game: "hangman", day: "2027-01-04" }], last: "hangman" }],
  ["/hangman private:true", { boards: [{ game: "hangman", channel: "10" }], usedOn: "2027-01-04" }],
])("after %s and an upgrade from %j, a guess is still private", async (start, old) => {
  travelTo("2027-01-04T12:00Z");
  const { arcade, ann, bob } = await testBot();
  await bob.type("/hangman");
  await ann.type(start);
  await upgradeWith(arcade, "focus:1:7001", old);
  expectRefusal(await ann.type("/guess l"), "_ l l`");
});

test("sources and drafts are kept, counted, and then erased", async () => {
  const arcade = await testArcade();
  const caller = { arcade, place: { venue: "1", channel: "10" }, player: ANN };
  const id = await saveDraft(caller, { name: "a.s", source: "nop" });
  await arcade.store.transact((writing) => writing.delete("storage:1"));
  const draft = { id: "d1", name: "main.s", source: "mov r0, #7", architecture: "arm" };
  await upgradeWith(arcade, "sources:1:7001", { ids: ["expired", id], drafts: [draft] });
  expect(await readDraft(caller, "d1")).toMatchObject(draft);
  expect(bytesUsed(await readLedger(arcade.store, "1"))).toBe(65_536);
  await forgetRuns(arcade.store, "1", ANN.id);
  expect(Object.keys(await dump(arcade.store))).toEqual(["format", "storage:1"]);
});
