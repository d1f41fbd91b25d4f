import { expect, test } from "vitest";
import { WAITING_A_CHANNEL } from "../../../src/bot/flood.js";
import { forgetEverywhere } from "../../../src/features/general/forget/everywhere.js";
import { LATEST_KEPT } from "../../../src/features/lab/gradebook/work.js";
import { bytesUsed, readLedger } from "../../../src/programs/quota.js";
import { ANN, BOB, dump, dumpRankings, FEATURES, tracesOf } from "../../support/arcade.js";
import { placeOf, registersOf } from "../../support/debugger.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";
import { EXERCISES } from "../../support/judge.js";
import {
  adding,
  handIn,
  holdJudge,
  labBot,
  NOT_ADDING,
  prefilled,
  solution,
} from "../../support/lab.js";

const labelsOf = (message) => controlsOf(message).map(({ label }) => label);
const keysOf = async (store, start) =>
  Object.keys(await dump(store)).filter((key) => key.startsWith(start));

test("a new student goes from the list through a wrong answer to a pass and the next exercise, in private", async () => {
  const { ann } = await labBot();
  const list = await ann.type("/lab");
  expectRefusal(
    list,
    /▫️ `add_three`.*`hangman_freestyle`\n\nPassed: 0 of 29.\nNext: \*\*Add three numbers/s,
  );
  const statement = await ann.tap(list, "Open add_three");
  expectRefusal(statement, /```text\na = 1\nb = 2\nc = 4\nreturns 7\n```/);
  expect(statement.files.map(({ filename }) => filename)).toEqual([
    "add_three-arm.s",
    "add_three-aarch64.s",
  ]);
  expect(statement.text).not.toContain("managers");
  expect(prefilled(await ann.tap(statement, "Start in AArch64"))).toContain("w0 = a");

  const modal = await ann.tap(statement, "Submit");
  expect(prefilled(modal)).toBe(String(statement.files[0].bytes));
  const wrong = await modal.submit(NOT_ADDING);
  expectRefusal(
    wrong,
    /Wrong answer.*a = 0\nb = 0\nc = (-?1)\n.*Expected:.*returns \1\n.*Yours:.*returns 0\n/s,
  );
  expect(wrong.id).not.toBe(statement.id);
  expect((await ann.type("/lab")).text).toContain("✏️ `add_three`");
  expect(prefilled(await ann.tap(statement, "Submit"))).toBe(NOT_ADDING);

  const passed = await (await ann.tap(wrong, "Edit")).submit(adding(1));
  expect(passed.id).toBe(wrong.id);
  expect(passed.text).toBe(
    "add_three · ARM\n✅ Passed\nInstructions run: 24 (par 18)\nBytes: 16 (par 12)",
  );
  expect(labelsOf(passed)).toEqual(["Next", "Edit", "Ranking"]);
  expect((await ann.tap(passed, "Next")).text).toMatch(/^weighted_sum/);
  expect((await ann.type("/lab")).text).toMatch(/✅ `add_three`.*Passed: 1 of 29/s);
  expect((await ann.tap(await ann.type("/lab exercise:Add Three"), "Latest verdict")).text).toBe(
    passed.text,
  );
});

test("every statement fits a message whole, and none shows its reference", {
  tags: "exhaustive",
}, async () => {
  const { ann } = await labBot();
  for (const name of EXERCISES) {
    const { text, files } = await ann.type(`/lab exercise:${name}`);
    expect(text, name).toMatch(/^Examples\n```text\n[^…]*$/m);
    for (const [index, architecture] of ["arm", "aarch64"].entries()) {
      expect(files[index].bytes.length).toBeLessThan(4000);
      expect(text + files[index].bytes).not.toContain(
        solution(name, architecture)
          .replace(/\s+\.(data|section).*/s, "")
          .slice(-100),
      );
    }
  }
});

test.each([
  [
    ".global add_three\nadd_three: mov r4, r1; add r0, r4; add r0, r2; bx lr",
    /Broke the calling convention\nNot saved: r4\./,
  ],
  [
    ".global add_three\nadd_three: ldr w0, [x0]\nret",
    /AArch64\n❌ Crashed.*Segmentation fault.*add_three.s:2/s,
  ],
  [
    ".global add_three\nadd_three: add r0, r1\n.data\nbx lr",
    /Crashed\nadd\\_three ran past its last instruction/,
  ],
  [
    ".global add_three\nadd_three: add w0, w0, w1",
    /AArch64\n❌ Crashed\n.* ran past its last instruction/,
  ],
  [".global add_three\nadd_three: b .", /Too slow\n.*\(200,000\)/],
  [".global add_three\nadd_three: ad r0", /Did not assemble\nError, line 2/],
  ["\ufeff.GLOBAL add_three\r\n\r\nadd_three: ADD R0, R1\r\nADD R0, R2\r\nBX LR", /Passed/],
])("the file %j gets its verdict", async (source, verdict) => {
  const { ann } = await labBot();
  expectRefusal(await handIn(ann, "add_three", source), verdict);
});

test("Debug opens the student's own code on the failing case, and goes forwards and back", async () => {
  const { ann, arcade } = await labBot();
  const wrong = await handIn(ann, "add_three", NOT_ADDING);
  const opened = await ann.tap(wrong, "Debug");
  expect(placeOf(opened)).toBe("add_three");
  expect(opened.text).toContain("add_three: add r0, r1; bx lr");
  expect(Number(`0x${registersOf(opened).r2.replace(/^0x/, "")}`) | 0).toBe(
    Number(/c = (.*)/.exec(wrong.text)[1]),
  );
  expect(placeOf(await ann.tap(opened, "Continue"))).toBe("back_in_the_judge");
  expect(placeOf(await ann.tap(opened, "Back"))).toBe("add_three+0x4");
  expect(JSON.stringify(await dump(arcade.store))).not.toContain("a + b + c");

  const crash = await handIn(
    ann,
    "string_length",
    ".global string_length\nstring_length: ldrb w1, [x0], #1\nb string_length",
  );
  const atCrash = await ann.tap(crash, "Debug");
  expect(Object.keys(registersOf(atCrash)).join(" ")).toBe("x0 x1 sp lr N Z C V");
  expect(atCrash.text).toContain("💥 Segmentation fault");
  expect(placeOf(await ann.tap(atCrash, "Back"))).toBe("string_length+0x4");
});

test("a function that fails only when called again is debugged at its second call", async () => {
  const { ann } = await labBot();
  const source =
    ".global add_three\nadd_three: ldr r3, =total\nldr r12, [r3]; add r0, r12; add r0, r1; add r0, r2; str r0, [r3]; bx lr\n.data\ntotal: .word 0";
  const wrong = await handIn(ann, "add_three", source);
  expect(wrong.text).toMatch(/called a second time.*c = 1\n.*c = 4\n.*returns 7.*returns 10/s);
  expect(registersOf(await ann.tapAll(await ann.tap(wrong, "Debug"), ["Step", "Step"])).r12).toBe(
    "3*",
  );
});

test("Debug of a whole game has the case's input and file, and runs to the end without asking", async () => {
  const { ann } = await labBot();
  const wrong = await handIn(
    ann,
    "hangman",
    solution("hangman").replace("My word was", "The word was"),
  );
  expect(wrong.text).toMatch(
    /first differs at line \d+.*dictionary.txt:.*input:.*My word was.*The word was/s,
  );
  const opened = await ann.tap(wrong, "Debug");
  expect(placeOf(opened)).toBe("main");
  expect((await ann.tap(opened, "Continue")).text).toMatch(/The word was.*🏁/s);
});

test("a verdict's buttons serve nobody else, and say so when it is no longer kept", async () => {
  const { ann, bob, arcade } = await labBot();
  const first = await handIn(ann, "add_three", NOT_ADDING);
  for (const label of ["Debug", "Edit"])
    expectRefusal(await bob.tapAsItWas(first, label), /no longer kept/);
  const pass = await handIn(ann, "add_three", adding());
  for (let count = 0; count < LATEST_KEPT; count++) await handIn(ann, "add_three", `oops${count}`);
  expectRefusal(await ann.tap(first, "Edit"), /no longer kept/);
  expect(prefilled(await ann.tap(pass, "Edit"))).toBe(adding());
  expect(await keysOf(arcade.store, "submission:")).toHaveLength(LATEST_KEPT + 1);
});

test("what cannot be taken is refused with the cause, and typed text is kept", async () => {
  const { ann, arcade } = await labBot();
  expectRefusal(await ann.type("/lab exercise:@everyone"), /no exercise \\@everyone/);
  expectRefusal(await ann.type("/lab exercise:constructor"), /no exercise constructor/);
  expectRefusal(
    await ann.type("/lab", { filename: "a.s", bytes: Buffer.from("nop") }),
    /which exercise/,
  );
  expectRefusal(await handIn(ann, "gcd", "@".repeat(300_000)), /at most 256 KiB/);
  expectRefusal(await handIn(ann, "gcd", "\x7fELF\0"), /neither a zip nor a text file/);
  const modal = await ann.tap(await ann.type("/lab exercise:add_three"), "Submit");
  const stored = JSON.stringify(await keysOf(arcade.store, "submission:"));
  const { quota } = arcade.installation;
  arcade.installation.quota = 1000;
  const refused = await modal.submit(adding());
  expectRefusal(refused, /storage/);
  expect(JSON.stringify(await keysOf(arcade.store, "submission:"))).toBe(stored);
  arcade.installation.quota = quota;
  const again = await ann.tap(refused, "Edit");
  expect((await again.submit(prefilled(again))).text).toContain("Passed");
});

test("with the lab off, nothing of it runs", async () => {
  const { ann, manager } = await testBot();
  for (const line of [
    "/lab",
    "/lab exercise:gcd",
    "/leaderboard exercise:gcd",
    "/assignment create name:a exercises:gcd due:2030-01-01",
  ])
    expectRefusal(await manager.type(line), /ARMCADE_LAB=on/);
  expectRefusal(await handIn(ann, "gcd", "nop"), /ARMCADE_LAB=on/);
});

test("each architecture is ranked by instructions and by bytes, against par, and a best result stands", async () => {
  const { ann, bob, manager, discord } = await labBot();
  await handIn(ann, "add_three", adding(1));
  await handIn(ann, "add_three", adding(3));
  await handIn(ann, "add_three", NOT_ADDING);
  await handIn(bob, "add_three", `${adding()}.space 20\n`);
  await handIn(bob, "add_three", adding(2));
  await handIn(bob, "add_three", solution("add_three", "aarch64"));
  const ranking = await ann.type("/leaderboard exercise:add_three");
  expect(ranking.ephemeral).toBe(false);
  const byInstructions =
    "ARM · par 18\n🥇 Bob · **18**\n🥈 Ann · **24**\nAArch64 · par 18\n🥇 Bob · **18**";
  expect(ranking.text).toContain(byInstructions);
  expect((await bob.tap(ranking, "By bytes")).text).toContain(
    "ARM · par 12\n🥇 Ann · **16**\n🥈 Bob · **20**\n",
  );
  expect(
    (
      await discord
        .person(ANN, { guild: "2", channel: "20" })
        .type("/leaderboard exercise:add_three")
    ).text,
  ).not.toContain("Bob");
  expect(await ann.suggestions("/leaderboard exercise:three")).toEqual([
    { name: "add_three: Add three numbers", value: "add_three" },
  ]);

  await manager.type("/moderate ban player:Bob");
  expect((await bob.type("/leaderboard exercise:add_three")).text).not.toContain("Bob");
  expectRefusal(await handIn(bob, "add_three", adding()), /manager/);
  await manager.type("/moderate unban player:Bob");
  expect((await ann.type("/leaderboard exercise:add_three")).text).toContain(byInstructions);
});

test("when the host fails, the submission waits and is judged later, as of when it arrived", {
  tags: "exhaustive",
}, async () => {
  const { ann, arcade } = await labBot();
  const { run } = arcade.workers;
  arcade.workers.run = () => Promise.reject(new Error("The worker died."));
  const waiting = await handIn(ann, "add_three", adding());
  expectRefusal(waiting, /stored, and counts from when it arrived/);
  for (let nops = 1; nops < 7; nops++)
    expectRefusal(await handIn(ann, "add_three", adding(nops)), /stored, and counts/);
  arcade.workers.run = run;
  await expect.poll(async () => (await dumpRankings(arcade.store)).unjudged).toBeUndefined();
  expect((await ann.tap(waiting, "Look again")).text).toContain("Passed");
});

test("a class that waits for verdicts does not fill its channel, and /forget takes a waiting submission too", async () => {
  const { ann, bob, arcade, discord } = await labBot();
  const { release } = holdJudge(arcade);
  const own = handIn(ann, "add_three", adding());
  for (let index = 1; index <= WAITING_A_CHANNEL; index++) {
    void handIn(discord.person({ id: `9${index}`, name: "S" }), "add_three", "int main() {}");
    await expect.poll(() => arcade.store.sizeOf("unjudged"), { interval: 2 }).toBe(index + 1);
  }
  expect((await bob.type("/hangman")).ephemeral).toBe(false);
  await ann.tap(await ann.type("/forget"), "Erase");
  release();
  expectRefusal(await own, /no longer kept/);
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
});

test.each(["/forget", "armcade forget"])(
  "%s erases a student's work, rankings and share of the quota",
  async (way) => {
    const { ann, bob, manager, arcade } = await labBot();
    const used = async () => bytesUsed(await readLedger(arcade.store, "1"));
    await manager.type("/assignment create name:One exercises:add_three due:2030-01-01");
    await handIn(bob, "add_three", adding());
    const before = await used();
    await handIn(ann, "add_three", `${adding()}@ a secret remark`);
    await ann.tap(await handIn(ann, "add_three", `${NOT_ADDING}@ a secret remark`), "Debug");
    expect(await used()).toBeGreaterThan(before);
    if (way === "/forget") await ann.tap(await ann.type("/forget"), "Erase");
    else await forgetEverywhere(arcade, FEATURES, ANN.id);
    expect(await tracesOf(ANN, arcade.store)).toEqual([]);
    expect(JSON.stringify(await dump(arcade.store))).not.toContain("a secret remark");
    expect(await used()).toBe(before);
    expect(await tracesOf(BOB, arcade.store)).not.toEqual([]);
  },
);
