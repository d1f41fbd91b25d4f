import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/core/settings.js";
import { findAssignment } from "../../../src/features/lab/gradebook/assignments.js";
import { submit } from "../../../src/features/lab/gradebook/submissions.js";
import { bytesUsed, readLedger } from "../../../src/programs/quota.js";
import { dump, dumpRankings, MAX, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal } from "../../support/discord.js";
import { withManifest } from "../../support/judge.js";
import {
  adding,
  assign,
  clampFiles,
  handIn,
  holdJudge,
  labBot,
  NOT_ADDING,
  resultsIn,
  resultsOf,
  uploadExercise,
} from "../../support/lab.js";
import { namesInZip } from "../../support/zip.js";

test("results has each student's best, with lateness by the server's clock, and only what was handed in", async () => {
  const { ann, bob, manager, discord } = await labBot();
  const formula = discord.person({ id: "1300000000000000123", name: '=1+1;"é"' });
  await manager.type("/settings timezone:Europe/Berlin");
  travelTo("2031-02-15T20:00Z");
  await handIn(discord.person({ id: "7005", name: "Early" }), "add_three", adding());
  await handIn(ann, "add_three", `${adding()}@ before it was set`);
  const announced = await assign(manager);
  expect(announced.ephemeral).toBe(false);
  expect(announced.text).toMatch(/Due 2031-02-15 23:59 \(Europe\\\/Berlin\).*assistants can read/s);
  expectRefusal(await bob.tap(announced, "gcd"), /📌 \*\*Week 1.*assistants can read/s);
  expect((await ann.type("/lab")).text).toContain("📌 `add_three`");

  await handIn(ann, "add_three", adding(2));
  await handIn(bob, "add_three", NOT_ADDING);
  await handIn(formula, "gcd", "oops");
  await handIn(formula, "factorial", "not assigned");
  travelTo("2031-02-15T22:59:59Z");
  expect((await handIn(ann, "add_three", adding(1))).text).toMatch(
    /assistants can read.*\nHanded in to \*\*Week 1\*\* on time/,
  );
  travelTo("2031-02-15T23:00:00Z");
  expect((await handIn(bob, "add_three", adding(1))).text).toContain("marked late");
  travelTo("2031-02-17T00:00:00Z");
  await handIn(bob, "add_three", adding());
  for (const source of [adding(), ...[..."123456"].map((number) => `oops${number}`)])
    await handIn(ann, "add_three", source);

  const answer = await manager.type("/assignment results name:Week 1");
  expectRefusal(answer, /handed something in: 3/);
  expect(answer.files[0].bytes.toString("hex", 0, 3)).toBe("efbbbf");
  const { rows, texts } = await resultsIn(answer);
  expect(rows).toEqual([
    "name|id|exercise|verdict|architecture|attempts|time|late|instructions|bytes|points|of|comment",
    `'=1+1,"é"|1300000000000000123\t|add_three|Not submitted||0|||||0|10|`,
    `'=1+1,"é"|1300000000000000123\t|gcd|Did not assemble|arm|1|2031-02-15 21:00:00|no|||0|10|`,
    "Ann|7001|add_three|Passed|arm|9|2031-02-15 23:59:59|no|24|16|10|10|",
    "Ann|7001|gcd|Not submitted||0|||||0|10|",
    "Bob|7002|add_three|Passed|arm|3|2031-02-16 00:00:00|yes|24|16|10|10|",
    "Bob|7002|gcd|Not submitted||0|||||0|10|",
  ]);
  expect(texts["add_three/other/Ann-7001-1.s"]).toBe(adding(2));
  expect(Object.keys(texts)).toHaveLength(13);
  expect(texts).toMatchObject({
    "gcd/1_1_é-1300000000000000123.s": "oops",
    "add_three/Ann-7001.s": adding(1),
    "add_three/Ann-7001-latest.s": "oops6",
    "add_three/Bob-7002.s": adding(1),
    "add_three/Bob-7002-latest.s": adding(),
    "add_three/Bob-7002-on-time.s": NOT_ADDING,
  });
  expect(Object.keys((await resultsOf(manager, "exercise:gcd")).texts)).toHaveLength(1);
  expectRefusal(
    await bob.type("/assignment list"),
    /Week 1\nDue .*\n🕒 `add_three` · 10 of 10\n▫️ `gcd`/,
  );

  const overdue = await assign(manager, "2031-02-16", "gcd,add_three");
  expect((await manager.tap(overdue, "Set it anyway")).text).toContain("More time for Week 1");
  expect((await resultsOf(manager)).rows[6]).toBe(
    "Bob|7002|add_three|Passed|arm|3|2031-02-16 00:00:00|no|24|16|10|10|",
  );
});

test("an assignment is removed only after its results are delivered, and a new one of its name inherits nothing", async () => {
  const { ann, bob, manager, arcade } = await labBot();
  await assign(manager);
  await handIn(ann, "add_three", `${NOT_ADDING}@ the best`);
  for (const number of "12345") await handIn(ann, "add_three", `oops${number}`);
  const asked = await manager.type("/assignment remove name:Week 1");
  expectRefusal(asked, /Remove this assignment\? Its hand-ins \(6\)/);
  expect(Object.values((await resultsIn(asked)).texts)).toEqual([
    `${NOT_ADDING}@ the best`,
    ...[..."12345"].map((number) => `oops${number}`),
  ]);

  await handIn(bob, "add_three", adding());
  const askedAgain = await manager.tap(asked, "Erase");
  expect((await resultsIn(askedAgain)).texts["add_three/Bob-7002.s"]).toBe(adding());
  expect(JSON.stringify(await dump(arcade.store))).toContain("the best");
  expectRefusal(await manager.tap(askedAgain, "Erase"), /is removed/);
  expect(askedAgain.live.files).toHaveLength(2);
  expect(JSON.stringify(await dump(arcade.store))).not.toContain("the best");
  expectRefusal(await manager.tap(askedAgain, "Erase"), /no assignment of that name/);
  expectRefusal(await manager.type("/assignment remove name:Week 1"), /no assignment of that name/);
  await assign(manager);
  expect((await resultsOf(manager)).rows).toHaveLength(1);
});

test("only a manager of that server manages, and a mistake changes nothing", async () => {
  const { ann, manager, discord } = await labBot();
  await assign(manager);
  for (const line of [
    "create name:a exercises:gcd due:2031-01-01",
    "edit name:Week 1 due:2031-01-01",
    "publish name:Week 1",
    "remove name:Week 1",
  ])
    expectRefusal(await ann.type(`/assignment ${line}`), /Manage Server/);
  expectRefusal(await ann.type("/exercise remove name:x"), /Manage Server/);
  const other = discord.person(MAX, {
    guild: "2",
    channel: "20",
    permissions: manager.client.actor.permissions,
  });
  expectRefusal(await other.type("/assignment results name:Week 1"), /no assignment of that name/);
  for (const due of [
    "tomorrow",
    "2031-02-30 10:00",
    "2031-13-01",
    "2031-02-15 24:00",
    "2031-02-15 10:60",
    "15/02/2031",
  ])
    expectRefusal(await assign(manager, due, "gcd", "Two"), /no date and time/);
  expectRefusal(await assign(manager, "2031-03-01", "gcd, gdc", "Two"), /no exercise gdc/);
  expectRefusal(await assign(manager, "2031-03-01", ",", "Two"), /from 1 to 25 exercises/);
  expectRefusal(await assign(manager), /already an assignment/);
  expectRefusal(await assign(manager, "2031-03-01", "gcd"), /already an assignment/);
  expectRefusal(
    await manager.type("/assignment results name:Week 1 exercise:hanoi"),
    /not in this assignment/,
  );
  expect((await ann.type("/assignment list")).embeds[0].fields).toHaveLength(1);
  expect(
    (await manager.suggestions("/assignment create name:a exercises:gcd, hano")).map(
      ({ value }) => value,
    ),
  ).toEqual(["gcd, hanoi"]);
});

test("files that Discord would not take come in parts, and only the last part can remove them", async () => {
  const { ann, manager, arcade } = await labBot();
  await assign(manager);
  holdJudge(arcade);
  const assignment = await findAssignment(arcade.store, "1", "Week 1");
  for (let index = 0; index < 220; index++) {
    const caller = {
      arcade,
      place: { venue: "1" },
      player: { id: `9${index}`, name: "S" },
      settings: DEFAULT_SETTINGS,
    };
    const file = { name: "a.s", source: randomBytes(48_000).toString("base64") };
    await submit(caller, [assignment.exercises[index % 2]], () => file, Date.now());
  }
  expect(Object.keys((await resultsOf(manager, "exercise:gcd")).texts)).toHaveLength(110);
  const first = await manager.type("/assignment remove name:Week 1");
  expectRefusal(first, /wait to be judged.*: 220.*part 1 of 2/s);
  expect(controlsOf(first).map(({ label }) => label)).toEqual(["Next part"]);
  expectRefusal(await ann.tapAsItWas(first, "Next part"), /Manage Server/);
  const asked = await manager.tap(first, "Next part");
  const zips = [first.files[1], asked.files[0]];
  expect(zips.map(({ filename }) => filename)).toEqual(["week_1-1.zip", "week_1-2.zip"]);
  const paths = await Promise.all(zips.map(({ bytes }) => namesInZip(bytes)));
  expect([paths.flat().length, new Set(paths.flat()).size]).toEqual([220, 220]);
  expectRefusal(await ann.tapAsItWas(asked, "Erase"), /Manage Server/);
  expect((await ann.type("/assignment list")).text).toContain("Week 1");
  await manager.tap(asked, "Erase");
  expect((await ann.type("/assignment list")).text).toContain("no assignments");
});

describe("a server's own exercise", () => {
  const inFolder = (files, folder = "clamp") =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
  const upload = (manager, files, options = "", filename?) =>
    uploadExercise(manager, files, options, filename);
  const SOLUTION = clampFiles()["arm.s"];

  test("is written as the docs teach, and is then taken, ranked and assigned there alone", async () => {
    const { ann, manager, discord } = await labBot();
    expectRefusal(await upload(manager, inFolder(clampFiles())), /`clamp` is now in/);
    const statement = await ann.tap(await ann.type("/lab"), "clamp");
    expect(statement.text).toMatch(/Clamp.*n = 12\nmost = 10\nreturns 10/s);
    expect(statement.text + statement.files.map(({ bytes }) => bytes)).not.toContain("movgt");
    expect((await handIn(ann, "clamp", SOLUTION.replace("movgt", "movhi"))).text).toContain(
      "Wrong answer",
    );
    expect((await handIn(ann, "clamp", ".global clamp\nclamp: mov w0, w1\nret")).text).toContain(
      "Did not assemble",
    );
    await assign(manager, "2031-01-01", "clamp");
    expect((await handIn(ann, "clamp", SOLUTION)).text).toContain("Passed");
    expectRefusal(
      await manager.type("/exercise remove name:clamp"),
      /in the assignment \*\*Week 1/,
    );
    expectRefusal(
      await discord.person(MAX, { guild: "2", channel: "20" }).type("/lab exercise:clamp"),
      /no exercise clamp/,
    );
  });

  test("is ranked by its present cases, and takes everything with it when it is removed", async () => {
    const { ann, bob, manager, arcade } = await labBot();
    const ranking = async () => (await ann.type("/leaderboard exercise:clamp")).text;
    await upload(manager, inFolder(clampFiles()));
    await handIn(ann, "clamp", SOLUTION);
    const wrong = await handIn(bob, "clamp", SOLUTION.replace("movgt", "movhi"));
    const asSaved = Object.entries(clampFiles()).map(([name, text]) => [
      name.toUpperCase(),
      `\ufeff\n${text}`.replaceAll("\n", "\r\n"),
    ]);
    expectRefusal(
      await upload(
        manager,
        { ...Object.fromEntries(asSaved), "run.sh": "rm -rf /" },
        "",
        "Clamp.zip",
      ),
      /rankings stand/,
    );
    expect(await ranking()).toContain("Ann · **12**");

    const hold = holdJudge(arcade);
    const renamed = JSON.parse(
      JSON.stringify(withManifest(clampFiles(), { hidden: [] })).replaceAll("most", "limit"),
    );
    expectRefusal(await upload(manager, renamed, "name:clamp"), /being judged again/);
    expectRefusal(await bob.tap(wrong, "Debug"), /changed since that verdict/);
    hold.release();
    await expect.poll(ranking).toContain("Ann · **6**");

    const asked = await manager.type("/exercise remove name:clamp");
    expectRefusal(asked, /Remove `clamp`.*erased with it: 2/);
    expectRefusal(await ann.tapAsItWas(asked, "Erase"), /Manage Server/);
    await handIn(ann, "clamp", "oops");
    expectRefusal(await manager.tap(asked, "Erase"), /erased with it: 3/);
    expectRefusal(await manager.tap(asked, "Erase"), /is removed/);
    expect(
      JSON.stringify([await dump(arcade.store), await dumpRankings(arcade.store)]),
    ).not.toContain("clamp");
    expect(bytesUsed(await readLedger(arcade.store, "1"))).toBe(0);
    expectRefusal(await manager.type("/exercise remove name:gcd"), /cannot be removed/);
  });

  test("is refused with the cause, and the one before it stays", async () => {
    const { ann, manager, arcade } = await labBot();
    await upload(manager, inFolder(clampFiles()));
    const withReference = (source) =>
      inFolder({ ...clampFiles(), "arm.s": `.global clamp\nclamp: ${source}` });
    for (const [files, cause] of [
      [
        withReference("ldr r0, [r0]"),
        /arm.s fails on the case {"n":-5,"most":2}\nSegmentation fault/,
      ],
      [withReference('bx lr\n.incbin "/etc/passwd"'), /arm.s does not build.*file not found/s],
      [withReference(`bx lr\n@${"x".repeat(1_100_000)}`), /over 1 MiB/],
      [{ "notes.txt": "" }, /no exercise.json/],
      [{ ...inFolder(clampFiles()), ...inFolder(clampFiles(), "other") }, /several exercises/],
      [inFolder(clampFiles(), "gcd"), /`gcd` is an exercise of the course/],
      [inFolder(clampFiles(), "a+b"), /up to 32 letters/],
    ])
      expectRefusal(await upload(manager, files), cause);
    expectRefusal(
      await manager.type("/exercise upload", { filename: "a.s", bytes: Buffer.from("nop") }),
      /cannot be read as a zip/,
    );
    expect((await handIn(ann, "clamp", SOLUTION)).text).toContain("Passed");
    arcade.installation.quota = 1000;
    expectRefusal(await upload(manager, clampFiles()), /storage/);
  });
});
