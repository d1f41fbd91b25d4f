import { range } from "es-toolkit/math";
import { expect, test } from "vitest";
import { readSettings } from "../../../src/core/settings.js";
import { findZone, suggestZones } from "../../../src/features/general/zone-names.js";
import {
  readAssignments,
  saveAssignments,
} from "../../../src/features/lab/gradebook/assignments.js";
import { zoneNames } from "../../../src/upgrade/format-3-settings.js";
import { runStep } from "../../../src/upgrade/step.js";
import { testStore } from "../../support/arcade.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";

const KEEP = "Keep their clock times";

test.each([
  ["BST", "Europe/London"],
  ["ast", "America/Halifax"],
  ["EST", "America/New_York"],
  ["CEST", "Europe/Berlin"],
])(
  "%s is refused with the zones that it may mean, and %s is suggested first",
  async (typed, zone) => {
    const { manager } = await testBot();
    expectRefusal(await manager.type(`/settings timezone:${typed}`), `such as \`${zone}\``);
    expect((await manager.type("/settings")).text).toContain("timezone: **UTC");
    const offered = (await manager.suggestions(`/settings timezone:${typed}`)).map(
      ({ value }) => value,
    );
    expect(offered[0]).toBe(zone);
    expect(offered.filter((each) => !each.includes("/"))).toEqual([]);
  },
);

test("no name is taken for a zone that it does not show", () => {
  const misleading =
    "ACT AET ART BET CAT CET CST ECT IST MIT NET NST PST SST WEST Etc/GMT+5 +05:00";
  expect(misleading.split(" ").filter(findZone)).toEqual([]);
  expect(["utc", "GMT", "Japan", "EST5EDT", "US/Eastern"].map(findZone)).toEqual([
    "UTC",
    "UTC",
    "Asia/Tokyo",
    "America/New_York",
    "US/Eastern",
  ]);
  for (const typed of ["IST", "ART", "SST", "CST", "NZ"])
    expect(suggestZones(typed).filter((zone) => findZone(zone) !== zone)).toEqual([]);
});

test("a stored abbreviation keeps its meaning, under its true name", async () => {
  const { store } = await testStore();
  const stored = ["BST", "ast", "EST", "UTC", "Europe/Kyiv", "Etc/GMT+5", "+05:30"];
  await store.transact((writing) => {
    for (const [venue, timezone] of stored.entries())
      writing.put(`settings:${venue}`, { timezone, banned: ["somebody"] }, undefined, 3);
  });
  for await (const _ of runStep(store, zoneNames, 3));
  const all = await Promise.all(stored.map((_, venue) => readSettings(store, `${venue}`)));
  expect(all).toMatchObject(
    ["Asia/Dhaka", "America/Anchorage", "America/Panama", ...stored.slice(3)].map((timezone) => ({
      timezone,
      banned: ["somebody"],
    })),
  );
});

/** A server in UTC, whose assignments are due at these times, by their names. */
async function withAssignments(dues) {
  const scene = await testBot();
  const { store } = scene.arcade;
  const setDues = (changes) =>
    store.transact(async (transaction) => {
      const others = (await readAssignments(transaction, "1")).filter(({ id }) => !changes[id]);
      const changed = Object.entries(changes).map(([name, due]) => ({
        id: name,
        name,
        exercises: ["gcd"],
        due: Date.parse(due),
      }));
      saveAssignments(transaction, "1", [...others, ...changed]);
    });
  await setDues(dues);
  const asText = ({ name, due }) => [name, `${new Date(due).toISOString().slice(0, 16)}Z`];
  return {
    ...scene,
    setDues,
    moveTo: (zone) => scene.manager.type(`/settings timezone:${zone}`),
    dues: async () => Object.fromEntries((await readAssignments(store, "1")).map(asText)),
  };
}

const SET = { Winter: "2031-02-15T23:59Z", Summer: "2031-07-15T23:59Z" };

test("a new zone names the due times that change, and a manager's tap keeps each on the clock, once", async () => {
  const { ann, manager, moveTo, dues } = await withAssignments(SET);
  const offer = await moveTo("America/Los_Angeles");
  expectRefusal(offer, "**Summer**\n2031-07-15 23:59 → 2031-07-15 16:59");
  expect(offer.text).toContain("**Winter**\n2031-02-15 23:59 → 2031-02-15 15:59");
  expectRefusal(await ann.tapAsItWas(offer, KEEP), "Manage Server");
  expect(await dues()).toEqual(SET);

  const again = await manager.type("/settings");
  const taps = await Promise.all([offer, again].map((each) => manager.tap(each, KEEP)));
  expect(taps.filter(({ text }) => text.includes("15:59 → 2031-02-15 23:59"))).toHaveLength(1);
  expect(taps.filter(({ text }) => text.includes("moved no deadline"))).toHaveLength(1);
  expect(await dues()).toEqual({ Winter: "2031-02-16T07:59Z", Summer: "2031-07-16T06:59Z" });
});

test("after a second change of zone, only its own button works, and keeps the first clock times", async () => {
  const { manager, moveTo, dues } = await withAssignments(SET);
  const first = await moveTo("Asia/Dhaka");
  expect((await moveTo("Europe/London")).text).not.toContain("Winter");
  const fresh = await manager.tap(first, KEEP);
  expect(fresh.text).toMatch(/moved no deadline.*Summer\*\*\n2031-07-15 23:59 → 2031-07-16 00:59/s);
  expect(await dues()).toEqual(SET);
  await manager.tap(fresh, KEEP);
  expect(await dues()).toEqual({ ...SET, Summer: "2031-07-15T22:59Z" });
});

test("a due time that was set after the change of zone is left alone", async () => {
  const { manager, moveTo, setDues, dues } = await withAssignments(SET);
  const offer = await moveTo("Asia/Tokyo");
  const later = { Winter: "2031-03-01T10:00Z", Spring: "2031-04-01T10:00Z" };
  await setDues(later);
  await manager.tap(offer, KEEP);
  expect(await dues()).toEqual({ ...later, Summer: "2031-07-15T14:59Z" });
});

test("nothing is offered once the new times are accepted, or the old zone is back", async () => {
  const { manager, moveTo, dues } = await withAssignments(SET);
  await moveTo("Asia/Tokyo");
  expect(controlsOf(await moveTo("UTC"))).toEqual([]);
  await manager.tap(await moveTo("Asia/Tokyo"), "Accept the new times");
  expect(controlsOf(await manager.type("/settings"))).toEqual([]);
  expect(await dues()).toEqual(SET);
  expect((await moveTo("UTC")).text).toContain("2031-02-16 08:59 → 2031-02-15 23:59");
});

test("a clock time that the new zone skips comes an hour later, and one that it repeats is kept", async () => {
  const night = { Skipped: "2031-03-09T02:30Z", Repeated: "2031-11-02T01:30Z" };
  const { manager, moveTo } = await withAssignments(night);
  const { text } = await manager.tap(await moveTo("America/New_York"), KEEP);
  expect(text).toMatch(/→ 2031-11-02 01:30\n.*→ 2031-03-09 03:30/s);
});

test("fifty assignments with the longest names are all named, and all kept", async () => {
  const names = range(10, 60).map((number) => `${number}`.padEnd(40, "*"));
  const { manager, moveTo, dues } = await withAssignments(
    Object.fromEntries(names.map((name) => [name, SET.Winter])),
  );
  const offer = await moveTo("Asia/Tokyo");
  expect(names.filter((name) => !String(offer.files[0].bytes).includes(name))).toEqual([]);
  await manager.tap(offer, KEEP);
  expect(Object.values(await dues())).toEqual(names.map(() => "2031-02-15T14:59Z"));
});

test("damaged assignments do not stop a change of zone", async () => {
  const { arcade, moveTo } = await withAssignments(SET);
  await arcade.store.backend.adapter.set("assignments:1", "rubbish");
  expect((await moveTo("Asia/Tokyo")).text).toContain("Tokyo");
});
