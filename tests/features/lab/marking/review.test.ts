import { describe, expect, test } from "vitest";
import { forgetEverywhere } from "../../../../src/features/general/forget/everywhere.js";
import { readLedger } from "../../../../src/programs/quota.js";
import { ANN, dump, FEATURES, MAX, tracesOf, travelTo } from "../../../support/arcade.js";
import { controlsOf, expectRefusal } from "../../../support/discord.js";
import { documented } from "../../../support/documented.js";
import { withManifest } from "../../../support/judge.js";
import {
  adding,
  assign,
  clampFiles,
  HELLO,
  handIn,
  holdJudge,
  NOT_ADDING,
  prefilled,
  resultsOf,
  SIGNED,
  UNSIGNED,
  uploadExercise,
} from "../../../support/lab.js";
import { handInGame, markedClass, review, SCREENSHOT, TIM } from "../../../support/marking.js";

const MENU = "It has a menu (1)";
const WORDS = "It reads its dictionary (2)";
const command = (person, line) =>
  person.type(`/assignment ${line.replace(/^\w+/, "$& name:Week 1")}`);
const list = async (student) => (await student.type("/assignment list")).text;
const totalsOf = async (marker) => (await resultsOf(marker, "format:totals")).rows;
const forget = async (person) => person.tap(await person.type("/forget"), "Erase");

test("a marker reads, plays and marks each hand-in, and moves on in three taps", async () => {
  const { ann, bob, tim } = await markedClass();
  await handInGame(bob, "wombat");
  await handInGame(ann);
  await handIn(ann, "add_three", adding());
  const glance = await command(tim, "review");
  expectRefusal(glance, /✏️ Ann · … of 40\n✏️ Bob · … of 40\n\nStudents: 2. Still to mark: 2/);
  const page = await tim.tap(glance, "Start marking");
  expect(page.text).toMatch(/win\\.png.*Menu: 2\nquokka\nMenu: q.*Ann · menus.*to be marked/s);
  const played = await (await tim.tap(await tim.tap(page, "Play"), "Type")).submit("x");
  expectRefusal(played, /Menu: x\nquokka/);
  const files = await tim.tap(page, "Files");
  expect((await tim.tap(files, "words.txt")).text).toContain("quokka");
  expect((await tim.tap(files, "win.png")).files).toMatchObject([
    { filename: "picture.png", bytes: SCREENSHOT },
  ]);

  const next = await tim.tapAll(page, ["Full marks", `✅ ${WORDS}`, "Next"]);
  expect(next.text).toMatch(/wombat.*Bob · menus/s);
  const done = await tim.tapAll(next, [`▫️ ${MENU}`, "Next"]);
  expect(done.text).toMatch(/✅ Ann · 30 of 40\n✅ Bob · 5 of 40\n\n.*Still to mark: 0/);
  const judged = await tim.tap(await tim.tap(done, "✅ Ann"), "✅ add_three");
  expect((await tim.tap(judged, "Debug")).text).toContain("add r0, r1");
});

test("two assistants are led to different students, and lose none of each other's marks", async () => {
  const { ann, bob, tim, una } = await markedClass();
  for (const student of [ann, bob]) await handInGame(student);
  const start = async (marker) => marker.tap(await command(marker, "review"), "Start marking");
  const tims = await start(tim);
  expect((await start(una)).text).toContain("Bob · menus");
  const unas = await review(una);
  const [points, comment] = [await una.tap(unas, "Set points"), await una.tap(unas, "Comment")];
  await Promise.all([tim.tap(tims, `▫️ ${MENU}`), una.tap(unas, `▫️ ${WORDS}`)]);
  expect((await una.tapAsItWas(unas, "No marks")).text).toMatch(
    /nothing was saved.*3 of 6, by Tim, Una/s,
  );
  await command(tim, "mark student:Ann exercise:menus points:17 comment:Good");
  expect((await points.submit("3")).text).toMatch(/nothing was saved.*Tim set the points to 17/s);
  expect((await comment.submit("Tidy")).text).toMatch(/\*\*Tim\*\*: Good\n.*\*\*Una\*\*: Tidy/);
  const replaced = await command(una, "mark student:Ann exercise:menus points:18");
  expect(replaced.text).toMatch(
    /earlier mark: Tim set the points to 17.*Una set the points to 18/s,
  );
  expect(prefilled(await una.tap(replaced, "Comment"))).toBe("Tidy");
  for (const typed of ["31", "-1", "ten"])
    expectRefusal(await (await una.tap(replaced, "Set points")).submit(typed), /from 0 to 30/);
  expect((await (await una.tap(replaced, "Set points")).submit("")).text).toContain("**15 of 30**");
});

test("a newer hand-in is flagged, even if it came while the page was open, and the mark is kept", async () => {
  const { ann, tim } = await markedClass();
  await handInGame(ann);
  const page = await review(tim);
  await handInGame(ann, "numbat");
  expect((await tim.tap(page, "Full marks")).text).toContain("handed in again");
  expect((await command(tim, "review")).text).toContain("🆕 Ann · … of 40");
  expect((await totalsOf(tim))[1]).toBe("Ann|7001||0|");
  const newer = await tim.tap(page, "Next");
  expect(newer.text).toMatch(/numbat.*Hand-in 1 was marked, and came to 30/s);
  expect((await tim.tap(newer, "Keep the mark")).text).not.toContain("again");
  expect(await totalsOf(tim)).toEqual(["name|id|menus|add_three|total", "Ann|7001|30|0|30"]);
});

test("a mark outlasts a corrected case and a longer rubric, and neither is shown as 0 meanwhile", async () => {
  const { ann, manager, arcade } = await markedClass();
  const rubric = [{ name: "Style", points: 3 }];
  const mistaken = { ...withManifest(clampFiles(), { rubric }), "arm.s": UNSIGNED };
  await uploadExercise(manager, mistaken);
  await command(manager, "edit exercises:clamp:20");
  await handIn(ann, "clamp", SIGNED);
  expect(await list(ann)).toContain("0 of 5 from the judge, and a person marks 15 more");
  expect((await manager.tap(await review(manager), "Full marks")).text).toContain(
    "3 ÷ 4 × 20 = 15",
  );
  const hold = holdJudge(arcade);
  await uploadExercise(manager, withManifest(clampFiles(), { rubric }));
  expect((await totalsOf(manager))[1]).toBe("Ann|7001||");
  hold.release();
  await expect.poll(async () => (await totalsOf(manager))[1]).toBe("Ann|7001|20|20");
  const more = [..."ABCDEFGHIJKL"].map((name) => ({ name, points: 0.5 }));
  await uploadExercise(manager, withManifest(clampFiles(), { rubric: [...rubric, ...more] }));
  expect((await totalsOf(manager))[1]).toBe("Ann|7001||");
  expect((await manager.tap(await review(manager), "▫️ L (0.5)")).text).toContain("**9 of 20**");
});

test("no student sees a mark or a comment before publishing, and then each sees their own", async () => {
  const { ann, bob, tim, manager } = await markedClass();
  const verdicts = [await handInGame(ann), await handIn(ann, "add_three", NOT_ADDING)];
  await handInGame(bob);
  const seenByAnn = async () => {
    const shown = await ann.type("/assignment list");
    const seen = [shown, await ann.tap(shown, "Week 1"), await ann.tap(shown, "add_three")];
    for (const line of ["/lab", "/lab exercise:menus", "/forget"]) seen.push(await ann.type(line));
    for (const verdict of verdicts)
      seen.push(
        await ann.tap(
          await ann.type(`/lab exercise:${verdict.text.split(" ")[0]}`),
          "Latest verdict",
        ),
      );
    return seen.map(({ text, components }) => [text, components]);
  };
  const before = await seenByAnn();
  await tim.tap(await review(tim), `▫️ ${WORDS}`);
  await command(tim, "mark student:Ann exercise:add_three points:4.5 comment:**Nearly** @everyone");
  expect(await seenByAnn()).toEqual(before);

  const asked = await command(manager, "publish");
  expectRefusal(asked, /not all marked or judged yet: 1/);
  expect(await seenByAnn()).toEqual(before);
  const post = await manager.tap(asked, "Publish anyway");
  expect([post.ephemeral, post.text]).toEqual([false, expect.stringMatching(/are out/)]);
  expectRefusal(await manager.tap(asked, "Publish anyway"), /already published/);
  expect(await list(ann)).toMatch(
    /Total: 14.5 of 40.*10 of 30.*4.5 of 10\n💬 \*\*Tim\*\*: \\\*\\\*Nearly/s,
  );
  expectRefusal(
    await ann.tap(post, "My points"),
    /rubric: 2 of 6, by Tim\n❌.*\n✅.*\n❌.*\n2 ÷ 6 × 30 = 10\n/,
  );
  expectRefusal(await bob.tap(post, "My points"), /to be marked, out of 30/);
  expect(await list(bob)).not.toMatch(/Nearly|Total: 0/);
});

test("lateness costs by the day, nothing is taken after the close, and an extension is one student's", async () => {
  travelTo("2031-02-10T12:00Z");
  const { ann, bob, tim, manager } = await markedClass();
  expectRefusal(await command(manager, "edit closes:2031-02-14"), /close before it is due/);
  expect((await command(manager, "edit closes:2031-02-18 late-penalty:15")).text).toMatch(
    /costs 15%.*Nothing is taken after 2031-02-18 23:59.*`menus` · Points: 30/s,
  );
  travelTo("2031-02-17T00:00Z");
  await handIn(ann, "add_three", adding());
  for (const word of ["first", "second", "first"])
    await handIn(ann, "menus", HELLO.replace("Hello", word));
  expect((await review(tim)).text).toContain("second");
  expect(await list(ann)).toContain("🕒 `add_three` · 7 of 10");
  travelTo("2031-02-19T00:00Z");
  expect((await handIn(bob, "add_three", adding())).text).toMatch(/Passed.*has closed/s);
  expect((await handInGame(bob)).text).toMatch(/Not handed in.*has closed/s);
  const file = { filename: "a.s", bytes: Buffer.from(HELLO) };
  expectRefusal(await bob.type("/lab assignment:Week 1", file), /has closed/);
  expectRefusal(await review(tim, "Bob"), /nothing in this assignment/);

  expectRefusal(await command(tim, "extend student:Bob due:2031-02-20"), /Bob has more time/);
  expect((await handIn(bob, "add_three", adding())).text).toContain("on time");
  expect((await handIn(ann, "add_three", adding(1))).text).toContain("has closed");
  await command(tim, "extend student:Ann due:2031-02-16");
  expect((await totalsOf(tim)).slice(1)).toEqual(["Ann|7001||8.5|", "Bob|7002|0|10|10"]);
  expect(await list(bob)).toContain("Due 2031-02-20 23:59");
  await command(tim, "extend student:Bob due:2031-02-15");
  expect((await totalsOf(tim))[2]).toBe("Bob|7002|0|0|0");
  await command(manager, "edit closes:never exercises:add_three, menus");
  expect((await totalsOf(tim))[2]).toBe("Bob|7002|4|0|4");
  for (const points of ["x", "-1", "1001", "1:2", ""])
    expectRefusal(await assign(manager, undefined, `gcd:${points}`, "Two"), /after a colon/);
});

test("keeping the clock times in a new zone keeps the close's and each extension's", async () => {
  const { ann, manager } = await markedClass();
  await command(manager, "edit closes:2031-04-01 12:00");
  await command(manager, "extend student:Ann due:2031-03-01 09:30");
  await manager.tap(
    await manager.type("/settings timezone:Europe/Berlin"),
    "Keep their clock times",
  );
  expect(await list(ann)).toMatch(/Due 2031-03-01 09:30.*after 2031-04-01 12:00/s);
});

test("only managers and present assistants mark, by every command and control", async () => {
  const { ann, bob, tim, manager, discord } = await markedClass();
  await handInGame(ann);
  const pages = [await command(tim, "review"), await review(tim)];
  pages.push(await tim.tap(pages[1], "Files"));
  const runs = [await tim.tap(pages[1], "Play"), await tim.tap(pages[1], "Debug")];
  const modals = [
    await tim.tap(pages[1], "Comment"),
    await tim.tap(pages[1], "Set points"),
    await tim.tap(runs[0], "Type"),
  ];
  const labelsOf = (message) =>
    controlsOf(message).map((each) => each.label ?? each.options[0].label);
  expect(JSON.stringify(runs.map(controlsOf))).not.toContain("Share");
  const lines = [
    "review",
    "review student:Ann",
    "results",
    "mark student:Ann exercise:menus points:1",
    "extend student:Ann due:2032-01-01",
  ];
  for (const line of ["publish", "remove", "edit due:2032-01-01"])
    expectRefusal(await command(tim, line), /Manage Server/);
  expectRefusal(await tim.type("/settings assistants:Students"), /Manage Server/);
  expectRefusal(await manager.type("/settings assistants:@everyone"), /every student could/);

  const stranger = discord.person(MAX, { guild: "2", channel: "20", permissions: 32n });
  tim.client.actor.roles.length = 0;
  const before = await resultsOf(manager);
  for (const person of [bob, ann, tim, stranger]) {
    const refusal = person === stranger ? /no assignment|no longer/ : /managers and assistants/;
    for (const line of lines) expectRefusal(await command(person, line), refusal);
    for (const page of pages)
      for (const label of labelsOf(page))
        expectRefusal(await person.tapAsItWas(page, label), refusal);
    for (const run of runs)
      for (const label of ["Debug", "End input", "Step"].filter((each) =>
        labelsOf(run).includes(each),
      ))
        expectRefusal(
          await person.tapAsItWas(run, label),
          person === tim ? refusal : /no longer kept|is over/,
        );
  }
  for (const modal of modals) expectRefusal(await modal.submit("1"), /managers and assistants/);
  expect(await resultsOf(manager)).toEqual(before);
});

test("an assistant who is also a student cannot mark their own work, or see its mark early", async () => {
  const { tim, una } = await markedClass();
  await handInGame(tim);
  const page = await tim.tap(await command(tim, "review"), "✏️ Tim");
  expectRefusal(await tim.tap(page, "Full marks"), /their own work/);
  const marked = await una.tap(
    await una.tap(await command(una, "review"), "Start marking"),
    "Full marks",
  );
  expect(marked.text).toContain("30 of 30");
  expect((await command(tim, "review")).text).toContain("Tim · … of 40");
  expect((await totalsOf(tim))[1]).toBe("Tim|7007||0|");
});

test("the results have comments as text, every file and transcript, and a student who only has a mark", async () => {
  const { ann, tim } = await markedClass();
  await handInGame(ann);
  await command(tim, 'mark student:Bob exercise:menus points:12.345 comment:=HYPERLINK("x");=1');
  const { text, rows, texts } = await resultsOf(tim);
  expect(text).toContain("has yet to mark: 1");
  expect(rows[1]).toMatch(/^Ann\|7001\|menus\|Handed in\|arm\|1\|.*\|no\|\|\|\|30\|$/);
  expect(rows[3]).toBe(`Bob|7002|menus|Not submitted||0|||||12.35|30|'=HYPERLINK("x"),=1`);
  expect(Object.keys(texts)).toEqual(["menus/Ann-7001.zip", "menus/transcripts/Ann-7001.txt"]);
  expect(texts["menus/transcripts/Ann-7001.txt"]).toMatch(/Example 1:\n.*quokka.*Exit status 0/s);
});

describe("what is stored", () => {
  async function marked() {
    const scene = await markedClass();
    const { ann, tim } = scene;
    await ann.tap(await handInGame(ann), "Play");
    const page = await review(tim);
    const run = await tim.tap(page, "Play");
    await tim.tap(run, "Debug");
    await tim.tap(page, "Full marks");
    await command(tim, "extend student:Ann due:2032-01-01");
    await command(tim, "mark student:Ann exercise:add_three points:7 comment:On paper");
    return { ...scene, run, store: scene.arcade.store };
  }
  const erasers = {
    "/forget": (_, person) => forget(person),
    "armcade forget": ({ arcade }, person) =>
      forgetEverywhere(arcade, FEATURES, person.client.actor.user.id),
  };

  test.each(Object.keys(erasers))(
    "%s erases a marker's name, and all of a student's",
    async (how) => {
      const scene = await marked();
      const { ann, tim, una, store } = scene;
      await una.tap(await review(una), "Play");
      await erasers[how](scene, tim);
      expect(await tracesOf(TIM, store)).toEqual([]);
      expect((await review(una)).text).toContain("6 of 6, by A marker");
      await erasers[how](scene, ann);
      expect(await tracesOf(ANN, store)).toEqual([]);
      const left = await dump(store);
      expect(JSON.stringify(left)).not.toMatch(/On paper|quokka|Menu:/);
      expect(Object.keys(left).filter((key) => /^(chunk|marks|source|debug):/.test(key))).toEqual(
        [],
      );
    },
  );

  test("marks are rebuilt with a damaged record, count in the quota, and go with their assignment", async () => {
    const { store, tim, manager } = await marked();
    const used = async () => (await readLedger(store, "1")).claims.students.bytes;
    const before = await used();
    const asked = await command(manager, "remove");
    await command(tim, `mark student:Ann exercise:menus comment:${"long ".repeat(100)}`);
    expect(await used()).toBeGreaterThan(before + 500);
    await store.backend.adapter.set("student:1:7001", "{");
    expect((await totalsOf(tim))[1]).toBe("Ann|7001|30|7|37");
    const again = await manager.tap(asked, "Erase");
    expectRefusal(again, /Remove this assignment/);
    await manager.tap(again, "Erase");
    expect(JSON.stringify(await dump(store))).not.toContain("On paper");
  });
});

test.each(["en-US", "de", "ru"])("the longest pages fit a message in %s", async (locale) => {
  const { ann, manager, discord } = await markedClass();
  const rubric = [..."0123456789"].map((digit) => ({
    name: digit.padEnd(60, "_"),
    points: 999.99,
  }));
  const examples = [1, 2, 3].map(() => ({ input: "``\n".repeat(1000) }));
  const files = {
    ...withManifest(documented("menus"), { rubric, examples }),
    "statement.md": `# ${"T".repeat(60)}\n${"s".repeat(3000)}`,
  };
  await uploadExercise(manager, files, "name:menus");
  const drafts = Object.fromEntries(
    [...Array(45).keys()].map((n) => [`${"_".repeat(90)}${n}.c`, ""]),
  );
  await handInGame(ann, "word", drafts);
  const markers = [..."12345"].map((n) =>
    discord.person({ id: `800${n}`, name: "_".repeat(32) }, { permissions: 32n, locale }),
  );
  for (const marker of markers)
    await command(marker, `mark student:Ann exercise:menus points:1 comment:${"*".repeat(1000)}`);
  await manager.tap(await review(manager), "Full marks");
  await command(manager, "publish");
  const student = discord.person(ANN, { locale });
  const shown = await student.type("/assignment list");
  const pages = [
    await review(markers[0]),
    await student.tap(shown, "Week 1"),
    await student.type("/lab exercise:menus"),
  ];
  expect(pages.map(({ embeds }) => embeds.length)).toEqual([2, 1, 2]);
  expect(pages[0].files.map(({ filename }) => filename)).toEqual(["details.txt", "comments.txt"]);
  expect(String(pages[1].files[0].bytes)).toContain("*".repeat(1000));
});

test("an earlier hand-in that could beat a late one is marked too, and the points are blank until then", async () => {
  travelTo("2031-02-15T12:00Z");
  const { ann, manager } = await markedClass();
  await uploadExercise(
    manager,
    withManifest(clampFiles(), { rubric: [{ name: "Style", points: 9 }] }),
  );
  await command(manager, "edit exercises:clamp late-penalty:25");
  await handIn(ann, "clamp", UNSIGNED);
  travelTo("2031-02-17T12:00Z");
  await handIn(ann, "clamp", SIGNED);
  const page = await manager.tap(await review(manager), "Full marks");
  expect((await totalsOf(manager))[1]).toBe("Ann|7001||");
  expect((await manager.tapAll(page, ["Next", "Full marks"])).text).toContain("**9 of 10**");
});

test("a tap on an old page does not undo another marker's deduction", async () => {
  const { ann, tim, una } = await markedClass();
  await handInGame(ann);
  const old = await review(una);
  await tim.tapAll(await review(tim), ["Full marks", `✅ ${WORDS}`]);
  expect((await una.tap(old, `▫️ ${WORDS}`)).text).toMatch(/nothing was saved.*20 of 30/s);
});

test("a marker can play either of two programs, and a student's choice of one that builds is final", async () => {
  const { ann, tim } = await markedClass();
  const asked = await handInGame(ann, "quokka", { "hello.s": HELLO });
  const choice = await tim.tap(await review(tim), "Play");
  expect((await tim.tap(choice, "hello.s")).text).toContain("it's me");
  await ann.tap(asked, "game.s");
  expect((await ann.tapAsItWas(asked, "hello.s")).text).toContain("not used: hello");
});

test("the results name a student who erased their mark and handed in again", async () => {
  const { ann, tim } = await markedClass();
  await handIn(ann, "add_three", adding());
  await command(tim, "mark student:Ann exercise:add_three points:0");
  await forget(ann);
  await handIn(ann, "add_three", adding());
  expect((await resultsOf(tim)).text).toMatch(/handed in again.*: 1, including Ann/);
});
