import { omit } from "es-toolkit/object";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, pseudonymIn } from "../../../src/core/settings.js";
import { takeSettings } from "../../../src/features/general/repair.js";
import { deserialize, FORMAT, serialize } from "../../../src/store/record.js";
import { Transaction } from "../../../src/store/transaction.js";
import { ANN, BOB } from "../../support/arcade.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";

const SETTINGS = {
  language: "en",
  timezone: "Europe/Paris",
  earliestDay: "2027-01-04",
  shortDays: ["2027-01-03"],
  crowdLimit: false,
  wordFilter: false,
  dailyHour: 17,
  season: 12,
  banned: [BOB.id, "8", "9"].map((user) => pseudonymIn("1", user)),
  uploaders: "300000000000000001",
  dailyChannel: "300000000000000002",
};
const TEXT = serialize(SETTINGS);

const repaired = (text) =>
  takeSettings(new Transaction({ fetch: async () => [deserialize(text)] }), "1");

async function damagedAs(text) {
  const scene = await testBot();
  await scene.arcade.store.backend.adapter.set("settings:1", text);
  return scene;
}

test("wherever a record is cut short, each field is right or is reported, and each whole ban stands", async () => {
  for (let length = 0; length < TEXT.length; length++) {
    const text = TEXT.slice(0, length);
    const { banned, lostInRepair, ...rest } = await repaired(text);
    expect(banned).toEqual(SETTINGS.banned.filter((ban) => text.includes(`"${ban}"`)));
    expect(lostInRepair.includes("banned")).toBe(!text.includes(JSON.stringify(SETTINGS.banned)));
    for (const [field, value] of Object.entries(omit(SETTINGS, ["banned"]))) {
      const isLost = lostInRepair.includes(field);
      expect(rest[field]).toEqual(isLost ? DEFAULT_SETTINGS[field] : value);
      if (text.includes(`"${field}":${JSON.stringify(value)},`)) expect(isLost).toBe(false);
    }
  }
});

test.each([
  ["dailyHour", 24],
  ["timezone", "Europe/Pa"],
  ["earliestDay", "soon"],
  ["season", null],
])("a bad %s costs nothing else", async (field, value) => {
  expect(await repaired(serialize({ ...SETTINGS, [field]: value }))).toEqual({
    ...SETTINGS,
    [field]: DEFAULT_SETTINGS[field],
    lostInRepair: [field],
  });
});

test.each([
  ["a bad entry", TEXT.replace('"banned":[', '"banned":[7,')],
  ["a lost quote", TEXT.replace('"banned":', '"banned:')],
  ["a damaged start", `\0\0\0${TEXT.slice(3)}`],
])("the bans and what follows them outlast %s", async (_, text) => {
  expect(await repaired(text)).toMatchObject(SETTINGS);
});

test("a repair keeps a ban, and every manager is told what was lost until one dismisses that", async () => {
  const cut = TEXT.slice(0, TEXT.indexOf(SETTINGS.banned[2]) + 5);
  const { discord, ann, bob, manager } = await damagedAs(cut);
  expectRefusal(await ann.type("/hangman"), /damaged.*`\/settings` repairs it/);
  const losses =
    /Paris.*repaired\n.*defaults: `uploaders`, `assistants`, `daily-channel`\..*Bans that stand: 2\./s;
  expectRefusal(await manager.type("/settings crowd-limit:true"), losses);
  expectRefusal(await bob.type("/hangman"), "You are banned");
  expect((await ann.type("/hangman")).text).toContain("8 letters");

  const other = discord.person({ id: "7010", name: "Eve" }, { permissions: 32n });
  const report = await other.type("/settings");
  expectRefusal(report, losses);
  expectRefusal(await ann.tapAsItWas(report, "Dismiss the report"), "Manage Server");
  await other.tap(report, "Dismiss the report");
  expect((await manager.type("/settings")).text).not.toContain("repaired");
});

test("a DM's settings are repaired too, and its report leaves out what only a server has", async () => {
  const { arcade, discord } = await testBot();
  await arcade.store.backend.adapter.set("settings:50", "rubbish");
  const alone = discord.person(ANN, { guild: undefined, channel: "50" });
  const report = await alone.type("/settings");
  expect(report.text).toMatch(/`word-filter`\. Set any that you had changed\.$/);
  expect(controlsOf(await alone.tap(report, "Dismiss the report"))).toEqual([]);
});

test("a newer release's settings are not repaired", async () => {
  const text = serialize(SETTINGS, undefined, FORMAT + 1);
  const { arcade, manager } = await damagedAs(text);
  expectRefusal(await manager.type("/settings"), "newer version");
  expect(await arcade.store.backend.adapter.get("settings:1")).toBe(text);
});
