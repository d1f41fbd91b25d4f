import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { inEnglish } from "../../src/core/wording/translate.js";
import { submissionSchema } from "../../src/features/lab/gradebook/stored-submission.js";
import { describeJudgment } from "../../src/features/lab/judge/wording.js";
import { checkProof } from "../../src/features/play/proofs/check.js";
import { FORMAT } from "../../src/store/record.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { ANN, BOB, dump, testStore, travelTo } from "../support/arcade.js";
import { expectRefusal, testBot, UNKNOWN_BOARD } from "../support/discord.js";
import { emulator } from "../support/engines.js";
import { resultsIn } from "../support/lab.js";
import { STORES } from "../support/redis.js";

// Each fixture is what a release stored, with the controls of its boards.
const FIXTURES = readdirSync("tests/fixtures/stores");

test.each([
  ["format-1.json", "52d1305e6c8b116934e27e2f733bf1c9a24024d3a346ad34646ca9d38529fd25"],
  ["format-2.json", "a94014743bf6d280a556f094cf3832644462f2f1ebb18ff0940df369fae14252"],
  ["format-3.json", "f4a02321b6b54659034eb0697fc3dfddbb5ab80d38f625d5c9687cc546a851d3"],
])("%s is frozen, as its format is released", (file, digest) => {
  expect(
    createHash("sha256")
      .update(readFileSync(`tests/fixtures/stores/${file}`))
      .digest("hex"),
  ).toBe(digest);
});

test("the current format has a fixture", () => {
  expect(FIXTURES).toContain(`format-${FORMAT}.json`);
});

test("a player's two rows of format 1 add up, and a damaged row is set aside", async () => {
  const { records } = JSON.parse(readFileSync("tests/fixtures/stores/format-1.json", "utf8"));
  const { store, url } = await testStore();
  const rows = [records["row:1:10:0"], "rubbish", records["row:1:10:0"]];
  for (const [seat, text] of rows.entries())
    await store.backend.adapter.set(`row:1:10:${seat}`, text);
  const { ann } = await testBot({ url });
  expect((await ann.type("/leaderboard")).text).toMatch(/Ann · \*\*22 points.*\n.*1 player$/);
  expect(Object.keys(await dump(store))).toContainEqual(
    expect.stringMatching(/^aside:row:1:10:1:/),
  );
});

const fixture = (file) => JSON.parse(readFileSync(`tests/fixtures/stores/${file}`, "utf8"));

async function storeOf({ savedAt, records, rankings = {} }, url?) {
  travelTo(savedAt);
  const made = await testStore(url);
  for (const [key, text] of Object.entries(records))
    await made.store.backend.adapter.set(key, text);
  await made.store.transact((transaction) => {
    for (const [name, entries] of Object.entries(rankings))
      for (const { member, score } of entries) transaction.place({ name }, member, score);
  });
  return made;
}

test.each(FIXTURES.slice(0, -1))("no damaged record of %s stops its upgrade", async (file) => {
  const old = fixture(file);
  for (const key of [...Object.keys(old.records), "settings:1", "settings:3"]) {
    const { store } = await storeOf({ ...old, records: { ...old.records, [key]: "rubbish" } });
    await upgradeStore(store, async () => emulator);
    expect((await dump(store)).format, key).toContain(`"data":${FORMAT}`);
  }
});

test("a best figure that has lost its file stays ranked, and shields no other from the judge", async () => {
  const old = fixture("format-3.json");
  const student = JSON.parse(old.records["student:3:7001"]);
  student.value.data.work[0].best[0].bytes = 8;
  old.records["student:3:7001"] = JSON.stringify(student);
  for (const key of Object.keys(old.records).filter((each) => each.startsWith("submission:")))
    old.records[key] = old.records[key].replace("movgt", "movhi");
  const { store, url } = await storeOf(old);
  const { discord } = await testBot({ url, wantsLab: true });
  const ann = discord.person(ANN, { guild: "3", channel: "30" });
  await expect.poll(async () => Object.keys(await dump(store))).toContain("judged:3");
  const ranking = await ann.type("/leaderboard exercise:clamp");
  expect(ranking.text).not.toContain("Ann");
  expect((await ann.tap(ranking, "By bytes")).text).toContain("Ann · **8**");
  expect((await ann.type("/lab")).text).toContain("Passed: 0 of");
});

test.each(["its student", "no student"])(
  "a crash report of format 3 with %s is kept",
  async (owner) => {
    const old = fixture("format-3.json");
    const key = "submission:3:e9443e3a5b044053";
    const submission = JSON.parse(old.records[key]);
    const text = "Bus error: an address was not aligned.\npc 0x00010400 <clamp> clamp.s:3";
    submission.value.data.judgment.failure.report = text;
    old.records[key] = JSON.stringify(submission);
    if (owner === "no student") old.records["student:3:7001"] = "rubbish";
    const { store } = await storeOf(old);
    await upgradeStore(store, async () => emulator);
    const { judgment } = await store.get(submissionSchema, key);
    expect(describeJudgment(inEnglish, judgment)).toContain(`\n${text}\n`);
  },
);

describe.each(STORES)("on $kind", ({ create }) => {
  test.each(FIXTURES)(
    "%s opens whole, and its games finish on what they began with",
    async (file) => {
      const { controls, ...stored } = fixture(file);
      const { url } = await storeOf(stored, await create());
      const { discord, arcade, ann, bob, manager } = await testBot({
        url,
        words: "another\n",
        takesUploads: true,
        wantsLab: true,
      });
      discord.tolerated.push(...UNKNOWN_BOARD);
      const tapOld = (person, name) => {
        const components = [
          { type: 1, components: [{ type: 2, style: 1, label: name, custom_id: controls[name] }] },
        ];
        return person.tap(
          { live: discord.channels.post(person.client.actor, undefined, 0, { components }) },
          name,
        );
      };

      expect((await ann.type("/leaderboard period:week")).text).toMatch(
        /Ann · \*\*11 points.*\n.*Bob · \*\*2 points/,
      );
      expect((await bob.type("/stats")).text).toMatch(
        /Daily Hangman\n1 win · 70 points.*Streak 1/s,
      );
      expect((await tapOld(ann, "hangman")).text).toMatch(/`_ _ _ _ _ a l l`.*Lives lost: H\n/s);
      expect((await ann.type("/guess fireball")).text).toContain(
        "in 4 guesses and had 6 lives left!",
      );
      expect((await bob.tapAll(await tapOld(bob, "mastermind"), ["G", "Guess"])).text).toMatch(
        /set by Ann.*code in 2 guesses!.*halved/s,
      );
      expect((await tapOld(ann, "daily")).text).toContain("Congratulations!");
      expect((await ann.type("/type 1")).text).toContain("I take");
      expect((await tapOld(ann, "again")).text).toContain("This server's words\n**`_ _ _ _ _`**");
      const { proof } = await checkProof(
        arcade.emulator,
        String((await tapOld(ann, "proof")).files[0].bytes),
      );
      expect(proof.moves).toEqual(["l", "fireball"]);
      expect((await manager.type("/wordlist show")).text).toMatch(
        /1 skipped, a character that .*t.*shirt/,
      );
      if (file !== "format-1.json") {
        const elsewhere = discord.person(ANN, { channel: "12" });
        expect((await elsewhere.type("/type hi")).text).toContain("hi\nhi");
        expect((await elsewhere.type("/cartridge list")).text).toContain("uploaded by Ann");
        expect((await elsewhere.type("/hangman theme:peces")).text).toContain("Clue: naranja");
      }
      if (file >= "format-3.json") {
        const teacher = discord.person(ANN, { guild: "3", channel: "30", permissions: 32n });
        const [sheet] = (await teacher.type("/assignment results name:One")).files;
        expect(String(sheet.bytes)).toContain(
          "Ann,7001,clamp,Passed,arm,2,2026-12-25 12:00:00,no,12,12",
        );
        expect((await teacher.type("/leaderboard exercise:clamp")).text).toContain("Ann · **12**");
        const latest = await teacher.tap(
          await teacher.type("/lab exercise:clamp"),
          "Latest verdict",
        );
        expect((await teacher.tap(latest, "Debug")).text).toContain("movhi");
      }
      if (file >= "format-4.json") {
        const inClass = { guild: "3", channel: "30", permissions: 32n };
        const [student, teacher] = [BOB, ANN].map((user) => discord.person(user, inClass));
        const { text, rows, texts } = await resultsIn(
          await teacher.type("/assignment results name:Two"),
        );
        expect(text).toMatch(/withdrew.*: 1/);
        expect(rows[1]).toBe(
          "Bob|7002|gcd|Did not assemble||1|2026-12-25 12:00:00|no|||2.5|20|See me",
        );
        expect((await student.type("/assignment list")).text).toMatch(
          /2027-02-07.*2.5 of 20.*Ann.*See me/s,
        );
        expect(texts).toEqual({ "gcd/Bob-7002.zip": "PK\0" });
        expect((await (await tapOld(student, "source")).submit("21")).text).toContain("21\n21");
        expectRefusal(await student.type("/mastermind guess R R R R"), /Mastermind/);
        expectRefusal(await student.type("/guess q"), /Race.*Letters guessed: z q/s);
        expect((await teacher.type("/race hangman")).text).toContain("Bob · 2 guesses");
        expect((await teacher.type("/guess abcde")).text).toMatch(/N E B E L.*A B C D E/s);
      }
      // In format 1, this server's result was still in its journal.
      expect(
        (await discord.person(ANN, { guild: "2", channel: "20" }).type("/leaderboard")).text,
      ).toContain("**13 points**");
    },
  );
});

test("a store of the current format is not searched", async () => {
  const { store } = await storeOf(fixture(`format-${FORMAT}.json`));
  const listing = vi.spyOn(store, "keys");
  await upgradeStore(store, async () => emulator);
  expect(listing).not.toHaveBeenCalled();
});
