/** Every hand-in is kept, and what counts is worked out when it is asked for. */
import { describe, expect, test, vi } from "vitest";
import { STUDENT_BYTES_MAX } from "../../../src/features/lab/gradebook/submissions.js";
import { bytesUsed, readLedger } from "../../../src/programs/quota.js";
import { unzip } from "../../../src/programs/zip.js";
import { ANN, dump, tracesOf, travelTo } from "../../support/arcade.js";
import { expectRefusal, textOf } from "../../support/discord.js";
import {
  adding,
  asm,
  assign,
  handIn,
  labBot,
  NOT_ADDING,
  prefilled,
  resultsIn,
  resultsOf,
} from "../../support/lab.js";
import { STORES } from "../../support/redis.js";
import { zip } from "../../support/zip.js";

const edit = (manager, options) => manager.type(`/assignment edit name:week 1 ${options}`);
const lastSeenBy = ({ client }, discord) => discord.channels.visibleTo(client.actor).at(-1);
const keyWith = async (store, text) =>
  Object.entries(await dump(store)).find(([, stored]) => stored.includes(text))[0];

test("a new due date, later or earlier, changes which hand-in counts", async () => {
  const { ann, manager } = await labBot();
  const rowOfAnn = async () => (await resultsOf(manager)).rows[1];
  travelTo("2031-02-14T12:00Z");
  await assign(manager);
  await handIn(ann, "add_three", adding(2));
  travelTo("2031-02-16T12:00Z");
  await handIn(ann, "add_three", adding(1));
  for (const nops of [3, 4, 5, 6, 7]) await handIn(ann, "add_three", adding(nops));
  expect(await rowOfAnn()).toBe(
    "Ann|7001|add_three|Passed|arm|7|2031-02-14 12:00:00|no|30|20|10|10|",
  );

  const extended = await edit(manager, "due:2031-02-20");
  expect([extended.ephemeral, extended.text]).toEqual([false, expect.stringMatching(/^More time/)]);
  expect(await rowOfAnn()).toBe(
    "Ann|7001|add_three|Passed|arm|7|2031-02-16 12:00:00|no|24|16|10|10|",
  );
  await manager.tap(await edit(manager, "due:2031-02-13"), "Set it anyway");
  expect(await rowOfAnn()).toBe(
    "Ann|7001|add_three|Passed|arm|7|2031-02-14 12:00:00|yes|30|20|10|10|",
  );
});

test("an assignment's exercises can be changed, and one that is put back has its hand-ins", async () => {
  const { ann, manager } = await labBot();
  await assign(manager, undefined, "add_three");
  await handIn(ann, "add_three", adding());
  expect((await edit(manager, "exercises:gcd")).text).toMatch(/^Changed: Week 1.*2031-02-15/s);
  for (const number of "123456") await handIn(ann, "add_three", `oops${number}`);
  await handIn(ann, "gcd", "oops");
  expect((await resultsOf(manager)).texts).toEqual({ "gcd/Ann-7001.s": "oops" });
  const last = await resultsIn(await manager.type("/assignment remove name:Week 1"));
  expect(last.texts).toEqual({ "gcd/Ann-7001.s": "oops", "add_three/Ann-7001.s": adding() });
  await edit(manager, "exercises:Add Three, gcd");
  expect((await resultsOf(manager)).rows.slice(1)).toEqual([
    expect.stringContaining("add_three|Passed|arm|1|"),
    expect.stringContaining("gcd|Did not assemble|arm|1|"),
  ]);
  for (const [options, cause] of [
    ["", /would change nothing/],
    ["exercises:gcd,add_three due:2031-02-15", /would change nothing/],
    ["exercises:gdc", /no exercise gdc/],
    ["due:soon", /no date and time/],
  ])
    expectRefusal(await edit(manager, options), cause);
  expectRefusal(await manager.type("/assignment edit name:Two due:2031-03-01"), /no assignment/);
});

test("a due date that has passed is set only when a manager confirms it, and once", async () => {
  const { ann, manager } = await labBot();
  travelTo("2031-12-20T12:00Z");
  const asked = await assign(manager, "2031-01-06");
  expectRefusal(asked, /Due 2031-01-06 23:59.*That time has passed/s);
  expectRefusal(await ann.tapAsItWas(asked, "Set it anyway"), /Manage Server/);
  expect((await ann.type("/assignment list")).text).toContain("no assignments");
  expect((await manager.tap(asked, "Set it anyway")).ephemeral).toBe(false);
  expectRefusal(await manager.tap(asked, "Set it anyway"), /has been answered/);
  expect((await ann.type("/assignment list")).embeds[0].fields).toHaveLength(1);
});

test("Next and a statement put the nearest date that is still to come first", async () => {
  const { ann, manager } = await labBot();
  travelTo("2031-01-01T12:00Z");
  await assign(manager, "2031-01-02", "factorial, hanoi", "Old");
  travelTo("2031-02-01T12:00Z");
  expect((await ann.type("/lab")).text).toContain("Next: **Add three numbers");
  await assign(manager, "2031-05-01", "gcd, hanoi", "Far");
  await assign(manager, "2031-04-01", "hanoi", "Middle");
  await assign(manager, "2031-03-01", "hanoi", "Near");
  const statement = await ann.tap(await ann.type("/lab"), "Open hanoi");
  expect(statement.text.match(/(?<=📌 \*\*)\w+/g)).toEqual(["Near", "Middle"]);
});

test("of hand-ins with no points the latest counts, and the results have all, whatever was sent", async () => {
  const { ann, bob, manager, discord } = await labBot();
  await assign(manager, undefined, "add_three");
  const crashing = ".global add_three\nadd_three: ldr r0, [r0]";
  for (const source of [NOT_ADDING, crashing]) await handIn(ann, "add_three", source);
  const archive = await zip({ "a.c": "int add_three();" });
  expect((await handIn(bob, "add_three", archive, "work.zip")).text).toMatch(
    /Did not assemble.*no assembly in it.*Handed in to/s,
  );
  const cat = discord.person({ id: "7003", name: "Cat" });
  expect((await handIn(cat, "add_three", "@".repeat(8_400_000))).text).toContain("at most 8 MiB");
  expect((await handIn(cat, "add_three", "@".repeat(8_500_000))).text).not.toContain("counts once");
  const { rows, texts } = await resultsOf(manager);
  expect(rows.slice(1).map((row) => row.split("|", 4).join())).toEqual([
    "Ann,7001,add_three,Crashed",
    "Bob,7002,add_three,Did not assemble",
    "Cat,7003,add_three,Did not assemble",
  ]);
  expect(texts).toMatchObject({
    "add_three/other/Ann-7001-1.s": NOT_ADDING,
    "add_three/Ann-7001.s": crashing,
  });
  const { files } = await manager.type("/assignment results name:Week 1");
  expect((await unzip(files[1].bytes)).get("add_three/Bob-7002.zip")).toEqual(archive);
  const form = await bob.tap(await bob.type("/lab exercise:add_three"), "Submit");
  expect(prefilled(form)).toContain("Your code goes here");
});

test("the same file sent again is one attempt, at its first time, unless an assignment lacks it", async () => {
  const { ann, manager } = await labBot();
  travelTo("2031-02-14T12:00Z");
  await handIn(ann, "add_three", adding());
  await assign(manager, undefined, "add_three");
  travelTo("2031-02-15T12:00Z");
  await Promise.all([1, 2].map(() => handIn(ann, "add_three", adding())));
  await handIn(ann, "add_three", NOT_ADDING);
  travelTo("2031-02-16T12:00Z");
  expect((await handIn(ann, "add_three", adding())).text).toMatch(/counts once.*Passed.*on time/s);
  const { rows, texts } = await resultsOf(manager);
  expect(rows[1]).toBe("Ann|7001|add_three|Passed|arm|2|2031-02-15 12:00:00|no|18|12|10|10|");
  expect(Object.values(texts)).toEqual(expect.arrayContaining([NOT_ADDING, adding()]));
});

test("work outside a server says that it counts for no assignment", async () => {
  const { ann, discord } = await labBot();
  const alone = discord.person(ANN, { guild: undefined, channel: "90" });
  expect((await alone.type("/lab exercise:add_three")).text).toContain("counts for no assignment");
  expect((await handIn(alone, "add_three", adding())).text).toMatch(/Passed.*for no assignment/s);
  expect((await handIn(ann, "add_three", adding())).text).not.toContain("assignment");
});

test("a hand-in is on the disk before it is acknowledged, and a failure is told truly", async () => {
  const { ann, manager, arcade } = await labBot();
  const { backend } = arcade.store;
  await assign(manager, undefined, "add_three");
  vi.spyOn(backend, "commit").mockRejectedValueOnce(new Error("The disk is full."));
  expectRefusal(await handIn(ann, "add_three", adding()), /so this was not taken/);
  vi.spyOn(backend, "flush").mockRejectedValueOnce(new Error("The disk failed."));
  expectRefusal(await handIn(ann, "add_three", adding()), /may not have been stored.*counts once/);

  // The store fails just after it has taken the second copy.
  const failing = vi.spyOn(backend.adapter, "getMany");
  backend.flush.mockImplementationOnce(async () => failing.mockRejectedValue(new Error("Down.")));
  expectRefusal(await handIn(ann, "add_three", adding()), /is stored, and counts/);
  failing.mockRestore();
  expect((await handIn(ann, "add_three", adding())).text).toContain("Passed");
  expect((await resultsOf(manager)).rows[1]).toContain("Passed|arm|1|");
});

describe.each(STORES)("on $kind", ({ create }) => {
  async function smallClass() {
    const scene = await labBot({ url: await create() });
    await assign(scene.manager, undefined, "add_three");
    await handIn(scene.ann, "add_three", `${adding()}@ Ann's pass`);
    await handIn(scene.ann, "add_three", `${NOT_ADDING}@ Ann's latest`);
    await handIn(scene.bob, "add_three", `${adding()}@ Bob's pass`);
    const damage = (key) => scene.arcade.store.backend.adapter.set(key, "rubbish");
    return { ...scene, store: scene.arcade.store, damage };
  }

  test("a student's record that is damaged or gone is rebuilt from their submissions", async () => {
    const { ann, manager, arcade, store, damage } = await smallClass();
    const whole = await resultsOf(manager);
    await damage("student:1:7001");
    await store.backend.adapter.delete("student:1:7002");
    expect(await resultsOf(manager)).toEqual(whole);
    expect(arcade.logs.map(({ msg }) => msg)).toContain("A damaged record was set aside");
    const statement = await ann.type("/lab exercise:add_three");
    await damage("student:1:7001");
    expect(prefilled(await ann.tap(statement, "Submit"))).toContain("Ann's latest");
  });

  test("a student whose record is gone keeps their hand-ins when they send another", async () => {
    const { bob, manager, store } = await smallClass();
    await store.backend.adapter.delete("student:1:7002");
    await handIn(bob, "add_three", NOT_ADDING);
    expect((await resultsOf(manager)).rows[2]).toContain("Bob|7002|add_three|Passed|arm|2|");
  });

  test("a submission that cannot be read is named in the results, and Submit still opens", async () => {
    const { ann, manager, arcade, store, damage } = await smallClass();
    await damage(await keyWith(store, "Ann's latest"));
    await damage(await keyWith(store, "Bob's pass"));
    await damage("student:1:7002");
    const { text, rows, texts } = await resultsOf(manager);
    expect(text).toContain("may be missing: 2, including 7002, Ann.");
    expect(rows.slice(1)).toEqual([
      "|7002|add_three|Unreadable||0||||||10|",
      expect.stringContaining("Ann|7001|add_three|Passed"),
    ]);
    expect(texts["unreadable.txt"]).toBe("7002 \n7001 Ann\n");
    expect(arcade.logs.map(({ msg }) => msg)).toContain("Some hand-ins could not be read");
    const form = await ann.tap(await ann.type("/lab exercise:add_three"), "Submit");
    expect(prefilled(form)).toContain("Your code goes here");
  });

  test("damaged assignments keep no student from being erased", async () => {
    const { ann, store, damage } = await smallClass();
    await damage("assignments:1");
    expect((await ann.tap(await ann.type("/forget"), "Erase")).text).toContain("erased");
    expect(await tracesOf(ANN, store)).toEqual([]);
  });

  test("/forget names what it withdraws, erases it despite damage, and the results count it", async () => {
    const { ann, manager, store, damage } = await smallClass();
    await damage("student:1:7001");
    const asked = await ann.type("/forget");
    expectRefusal(asked, /withdraws what you have handed in.*\n\*\*Week 1\*\*: `add_three`\n/);
    await damage("student:1:7001");
    expect((await ann.tap(asked, "Erase")).text).toContain("erased");
    expect(await tracesOf(ANN, store)).toEqual([]);
    expect(JSON.stringify(await dump(store))).not.toContain("Ann's");
    expect((await resultsOf(manager)).text).toMatch(/something in: 1.*\n.*withdrew.*: 1/);
    expect((await ann.type("/forget")).text).not.toContain("withdraws");
    await handIn(ann, "add_three", adding());
    expect((await resultsOf(manager)).text).not.toContain("withdrew");
  });
});

test("managers are warned before the quota is full, and the cure lets a new student hand in", async () => {
  const { ann, bob, manager, arcade, discord, tidied } = await labBot();
  const afterList = async (person) => {
    await person.type("/assignment list");
    await tidied();
    return lastSeenBy(person, discord);
  };
  await assign(manager, undefined, "gcd");
  await handIn(ann, "gcd", "a hand-in");
  await handIn(ann, "add_three", `${adding()}@ a pass`);
  for (const number of "12345")
    await handIn(ann, "add_three", `oops${number} @${"x".repeat(60_000)}`);
  const used = bytesUsed(await readLedger(arcade.store, "1"));
  arcade.installation.quota = used / 0.79;
  expect(textOf(await afterList(manager))).not.toContain("storage");
  arcade.installation.quota = used + 1000;
  expect(textOf(await afterList(ann))).not.toContain("storage");
  const warning = await afterList(manager);
  expect(textOf(warning)).toMatch(/uses 0.3 of its 0.4 MiB.*students' work is 0.3 MiB/);
  expectRefusal(await handIn(bob, "gcd", "mine"), /not taken.*storage is full. Tell a manager/);

  expectRefusal(await ann.tapAsItWas(warning, "Erase practice tries"), /Manage Server/);
  expectRefusal(await manager.tap({ live: warning }, "Erase practice tries"), /uses 0(.1)? of/);
  expect((await handIn(bob, "gcd", "mine")).text).toContain("Handed in to");
  expect(JSON.stringify(await dump(arcade.store))).toMatch(
    /^(?=.*a hand-in)(?=.*a pass)(?!.*oops)/,
  );
});

test("runs of /asm leave room in the quota for a hand-in", async () => {
  const { ann, bob, manager, arcade } = await labBot();
  await assign(manager);
  await asm(ann, "nop");
  arcade.installation.quota = (2 * bytesUsed(await readLedger(arcade.store, "1"))) / 0.95;
  expectRefusal(await asm(bob, "nop"), /storage/);
  expect((await handIn(bob, "gcd", "mine")).text).toContain("Handed in to");
});

test("one student cannot fill the server's quota", { tags: "exhaustive" }, async () => {
  const { ann, bob, manager, arcade } = await labBot();
  await assign(manager);
  for (const letter of "abcd")
    await handIn(ann, "gcd", letter.repeat(STUDENT_BYTES_MAX / 4 - 2048));
  expectRefusal(await handIn(ann, "gcd", Buffer.alloc(600_000)), /already fill your 32 MiB/);
  const parts = async () =>
    Object.keys(await dump(arcade.store)).filter((key) => key.startsWith("handed:"));
  expect(await parts()).toHaveLength(4 * 32);
  await ann.tap(await ann.type("/forget"), "Erase");
  expect(await parts()).toEqual([]);
  expect((await handIn(bob, "gcd", "mine")).text).toContain("Handed in to");
});
