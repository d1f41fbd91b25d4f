/** The order in which submissions are judged, and judging them again. */
import { InteractionResponseType as Callback } from "discord.js";
import { expect, test } from "vitest";
import { secretFor } from "../../../src/features/lab/course/exercises.js";
import { ANN, BOB, dump } from "../../support/arcade.js";
import { expectRefusal, textOf } from "../../support/discord.js";
import { withManifest } from "../../support/judge.js";
import {
  adding,
  assign,
  clampFiles,
  handIn,
  holdJudge,
  labBot,
  resultsOf,
  SIGNED,
  solution,
  UNSIGNED,
  uploadExercise,
} from "../../support/lab.js";
import { untilJudged } from "../../support/verdicts.js";

const MISTAKEN = { ...clampFiles(), "arm.s": UNSIGNED };
const CAT = { id: "7003", name: "Cat" };

const verdictsIn = ({ rows }) => rows.slice(1).map((row) => row.split("|")[3]);
const untilNoneWaits = (manager) =>
  expect.poll(async () => (await resultsOf(manager)).text).not.toContain("still wait");
/** Without asking for the results, which would set the judge going if nothing else had. */
const untilRejudged = (store) =>
  expect.poll(async () => Object.keys(await dump(store))).toContain("judged:1");

test("students take turns, and each has one place at most", async () => {
  const { ann, bob, arcade, discord } = await labBot();
  const hold = holdJudge(arcade);
  const send = async (person, source) => {
    const waiting = await arcade.store.sizeOf("unjudged");
    const answer = handIn(person, "add_three", source);
    await expect.poll(() => arcade.store.sizeOf("unjudged")).toBe(waiting + 1);
    return { answer };
  };
  for (const source of ["ann1", "ann2", "ann3"]) await send(ann, source);
  await send(bob, "bob1");
  await expect.poll(() => hold.held).toEqual(["ann1", "bob1"]);
  const { answer } = await send(discord.person(CAT, { isImpatient: true }), "cat1");
  await answer;
  hold.release("ann1");
  await expect.poll(() => hold.held).toEqual(["bob1", "cat1"]);
});

test("each of a student's many waiting tries shows its verdict", async () => {
  const { ann, arcade } = await labBot();
  const hold = holdJudge(arcade);
  const answers = [..."1234567"].map((number) => handIn(ann, "add_three", `oops${number}`));
  await expect.poll(() => arcade.store.sizeOf("unjudged")).toBe(7);
  hold.release();
  for (const { text } of await Promise.all(answers)) expect(text).toContain("Did not assemble");
});

test("a submission that must wait is told that it is stored, and its verdict then takes that place", async () => {
  const { arcade, discord } = await labBot();
  const ann = discord.person(ANN, { isImpatient: true });
  const form = await ann.tap(await ann.type("/lab exercise:add_three"), "Submit");
  const hold = holdJudge(arcade);
  const answers = await Promise.all([form.submit(adding()), handIn(ann, "add_three", adding(1))]);
  for (const answer of answers) expectRefusal(answer, /is stored.*verdict will appear here/);
  expect(discord.requests.slice(-2).map(({ body }) => body.type)).toEqual([
    Callback.ChannelMessageWithSource,
    Callback.ChannelMessageWithSource,
  ]);
  hold.release();
  for (const { live } of answers) expect(textOf(await untilJudged(live))).toContain("Passed");
});

test("a corrected exercise judges every hand-in again, and tells whose verdict has changed, once", async () => {
  const { ann, bob, manager, arcade, discord, tidied } = await labBot();
  await uploadExercise(manager, MISTAKEN);
  await assign(manager, undefined, "clamp");
  await handIn(ann, "clamp", SIGNED);
  for (const number of "123456") await handIn(ann, "clamp", `${UNSIGNED}nop\nmov r0, #${number}x`);
  await handIn(bob, "clamp", UNSIGNED);
  expect(verdictsIn(await resultsOf(manager))).toEqual(["Did not assemble", "Passed"]);

  const hold = holdJudge(arcade);
  await uploadExercise(manager, clampFiles());
  await expect.poll(() => hold.held).toEqual([SIGNED, UNSIGNED]);
  expect((await resultsOf(manager)).text).toMatch(/still wait.*: 8/);
  const fresh = await handIn(discord.person(CAT, { isImpatient: true }), "clamp", `${SIGNED}@`);
  hold.release(SIGNED);
  await expect.poll(() => hold.held).toEqual([UNSIGNED, `${SIGNED}@`]);
  hold.release();
  await untilJudged(fresh.live);
  await untilNoneWaits(manager);
  expect(verdictsIn(await resultsOf(manager))).toEqual(["Passed", "Wrong answer", "Passed"]);
  expect((await bob.type("/leaderboard exercise:clamp")).text).toMatch(/^(?!.*Bob).*Ann/s);

  const noticeFor = async (person) => {
    await person.type("/lab");
    await tidied();
    return discord.channels.visibleTo(person.client.actor).at(-1);
  };
  expect(textOf(await noticeFor(ann))).toMatch(/again.*\n`clamp`.*Wrong answer → \*\*Passed\*\*$/);
  expect(textOf(await noticeFor(ann))).not.toContain("judged again");
  const notice = await noticeFor(bob);
  expect(notice.ephemeral).toBe(true);
  expect((await bob.tap({ live: notice }, "clamp")).text).toContain("Wrong answer");
});

test("judging again goes on by itself after a restart", async () => {
  const first = await labBot();
  await uploadExercise(first.manager, MISTAKEN);
  await assign(first.manager, undefined, "clamp");
  await handIn(first.ann, "clamp", SIGNED);
  first.bot.stopping.abort();
  await uploadExercise(first.manager, clampFiles());
  await first.bot.stop();
  const { manager, arcade } = await labBot({ url: first.arcade.url });
  await untilRejudged(arcade.store);
  expect(verdictsIn(await resultsOf(manager))).toEqual(["Passed"]);
});

test("a submission whose exercise is replaced while it is judged gets the new one's verdict", async () => {
  const { ann, manager, arcade } = await labBot();
  await uploadExercise(manager, MISTAKEN);
  const hold = holdJudge(arcade);
  const answer = handIn(ann, "clamp", SIGNED);
  await expect.poll(() => hold.held).toEqual([SIGNED]);
  await uploadExercise(manager, clampFiles());
  hold.release();
  expect((await answer).text).toContain("Passed");
});

test("cases in another order leave the verdicts and the rankings alone", async () => {
  const { ann, manager } = await labBot();
  await uploadExercise(manager, clampFiles());
  await handIn(ann, "clamp", SIGNED);
  const { examples, hidden } = JSON.parse(clampFiles()["exercise.json"]);
  const reordered = withManifest(clampFiles(), { examples: hidden.toReversed(), hidden: examples });
  expectRefusal(await uploadExercise(manager, reordered), /verdicts and rankings stand.$/);
  expect((await ann.type("/leaderboard exercise:clamp")).text).toContain("Ann · **12**");
});

test("a pass that libc did the work of is told that it is not ranked", async () => {
  const { ann } = await labBot();
  const adder = ".global add_three\nadd_three: push {r4, lr}; add r4, r0, r1; add r4, r2";
  const passed = await handIn(ann, "add_three", `${adder}; bl abs; mov r0, r4; pop {r4, pc}`);
  expect(passed.text).toMatch(/Passed.*Not ranked: it calls libc/s);
  expect((await ann.type("/leaderboard exercise:add_three")).text).not.toContain("Ann");
});

test("an exercise with no random cases is taken with a warning", async () => {
  const { manager } = await labBot();
  expectRefusal(
    await uploadExercise(manager, withManifest(clampFiles(), { random: [] })),
    /is now in.*can pass by copying.*add `random`/s,
  );
});

test("the secret behind the random cases lasts, and no two servers or stores share it", async () => {
  const [{ arcade }, other] = [await labBot(), await labBot()];
  const secrets = await Promise.all([
    ...[undefined, "1", "2"].map((owner) => secretFor(arcade.store, owner)),
    secretFor(other.arcade.store),
  ]);
  expect(new Set(secrets).size).toBe(4);
  expect(await secretFor(arcade.store, "1")).toBe(secrets[1]);
});

test("a source for which the host lacks tools locks nobody out, and is judged when they come", async () => {
  const { arcade: whole, bot } = await labBot();
  await bot.stop();
  const { toolchains, ...confinement } = whole.workers.confinement;
  const installed = toolchains.installed.filter(({ architecture }) => architecture === "arm");
  const first = await labBot({
    url: whole.url,
    confinement: { ...confinement, toolchains: { ...toolchains, installed } },
  });
  await assign(first.manager, undefined, "add_three");
  expectRefusal(
    await handIn(first.ann, "add_three", solution("add_three", "aarch64")),
    /is stored.*once the bot has the tools.*aarch64/s,
  );
  expect((await handIn(first.discord.person(BOB), "add_three", adding())).text).toContain("Passed");
  expect(verdictsIn(await resultsOf(first.manager))).toEqual(["Waiting", "Passed"]);
  await untilRejudged(whole.store);
  await first.bot.stop();
  first.arcade.workers.close();

  const { ann } = await labBot({ url: whole.url });
  await expect.poll(async () => (await ann.type("/lab")).text).toContain("✅ `add_three`");
});
