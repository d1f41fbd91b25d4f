import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testStore } from "../support/arcade.js";
import { armcade, startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { documented } from "../support/documented.js";
import { adding, clampFiles, HELLO, handIn, NOT_ADDING, solution } from "../support/lab.js";
import { STORES } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";
import { zip } from "../support/zip.js";

const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("it marks a folder in order, with progress, and one bad file does not stop the rest", async () => {
  const cwd = folderWith({
    "class/a.s": adding(1),
    "class/b.s": "\x7fELF\0\0",
    "class/c/lab.S": solution("add_three", "aarch64"),
    "class/d.s": ".global add_three\nadd_three: b .",
    "class/e.s": "@".repeat(300_000),
    "class/c/a.s.txt": adding(),
    "class/f.zip": await zip({ "work/a.s": adding() }),
    "class/.g.s": adding(),
    "class/__MACOSX/._a.s": "\0",
  });
  const run = await armcade(["judge", "add_three", "class", "--json"], { cwd });
  const failed = { arch: null, instructions: null, bytes: null, verdict: "Did not assemble" };
  expect(linesOf(run)).toMatchObject([
    {
      score: 1,
      of: 1,
      groups: [],
      message: "",
      file: "class/a.s",
      verdict: "Passed",
      arch: "arm",
      instructions: 24,
      bytes: 16,
    },
    { ...failed, file: "class/b.s" },
    { file: "class/c/lab.S", verdict: "Passed", arch: "aarch64", instructions: 18, bytes: 12 },
    { ...failed, file: "class/d.s", verdict: "Too slow", arch: "arm" },
    { ...failed, file: "class/e.s", score: 0, message: expect.stringContaining("256 KiB") },
    { file: "class/f.zip", verdict: "Passed" },
  ]);
  expect(run.stderr).toMatch(/\[1\/6\] class\/a.s\n.*\n3 passed, 3 failed, 0 not judged.\n$/s);
  expect(run.stderr.match(/.*(?=: Skipped)/g).filter(Boolean)).toEqual(
    [".g.s", "__MACOSX", "c/a.s.txt"].map((name) => `class/${name}`),
  );
  expect(run.status).toBe(1);

  const missing = await armcade(["judge", "add_three", "gone.s", "class/a.s", "--json"], { cwd });
  expect(linesOf(missing)).toMatchObject([
    { verdict: null, error: "There is no file gone.s." },
    { verdict: "Passed" },
  ]);
  expect(missing.status).toBe(2);
});

test("it says what failed in plain text, and exits with 0 only if all pass", async () => {
  const cwd = folderWith({ "right.s": adding(), "wrong.s": NOT_ADDING });
  expect(await armcade(["judge", "add_three", "right.s"], { cwd })).toEqual({
    status: 0,
    stdout: "right.s: Passed (arm)\n  Instructions run: 18 (par 18)\n  Bytes: 12 (par 12)\n",
    stderr: "",
  });
  const { status, stdout } = await armcade(["judge", "add_three", "wrong.s"], { cwd });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^wrong.s: Wrong answer \(arm\).*Expected:.*Yours:\n +returns 0\n$/s),
  ]);
});

test("it takes a teacher's folder or zip, and exits with 2 when it cannot judge", {
  tags: "exhaustive",
}, async () => {
  const cwd = folderWith({
    "clamp.zip": await zip(clampFiles()),
    ...Object.fromEntries(
      Object.entries(clampFiles()).map(([name, text]) => [`clamp/${name}`, text]),
    ),
  });
  for (const exercise of ["./clamp", "clamp.zip"])
    expect((await armcade(["judge", exercise, "clamp/arm.s"], { cwd })).status).toBe(0);
  writeFileSync(join(cwd, "clamp/arm.s"), ".global clamp\nclamp: b .");
  for (const [args, cause, env] of [
    [["./clamp", "clamp/arm.s"], /arm.s fails on the case/],
    [["nothing", "clamp/arm.s"], /no such exercise or folder. The course has add_three, /],
    [["add_three"], /missing required argument/],
    [["add_three", "clamp/arm.s"], /apt-get install gcc-arm/, { PATH: "/nowhere" }],
  ])
    expect(await armcade(["judge", ...args], { cwd, env })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
});

test.each(STORES)(
  "on $kind, submissions that a killed bot had stored are each judged once by the next",
  { tags: "exhaustive" },
  async ({ create }) => {
    const { store, url } = await testStore(await create());
    const discord = await watchedDiscord();
    const options = { env: { ARMCADE_LAB: "on", ARMCADE_STORE: url } };
    const manager = discord.person({ id: "7009", name: "Max" }, { permissions: 32n });
    const bot = await startBot(discord, options);
    await manager.type("/assignment create name:One exercises:hangman due:2099-01-01");
    for (const id of "123")
      void handIn(discord.person({ id, name: `S${id}` }), "hangman", solution("hangman"));
    await expect.poll(() => store.sizeOf("1:students"), { interval: 5 }).toBe(3);
    await bot.stop("SIGKILL");
    expect(await store.sizeOf("unjudged")).toBeGreaterThan(0);

    await startBot(discord, options);
    await expect.poll(() => store.sizeOf("unjudged")).toBe(0);
    const sheet = String((await manager.type("/assignment results name:One")).files[0].bytes);
    expect(sheet.match(/,hangman,Passed,arm,1,/g)).toHaveLength(3);
  },
);

test("it serves another system: folders, --main, reasons and Gradescope", async () => {
  const files = documented("double");
  const partial = files["arm.s"].replace("add     r1, r1, r1", "cmp r1, #21; addle r1, r1, r1");
  const cwd = folderWith({
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`double/${name}`, text])),
    "class/ann/a.s": partial,
    "class/ann/test.s": HELLO,
    "class/bob/upload.zip": await zip({ "b.s": files["arm.s"] }),
  });
  const judging = (...args) => armcade(["judge", "./double", ...args], { cwd });
  const asked = await judging("class", "--per-folder", "--json");
  expect(linesOf(asked)).toMatchObject([
    {
      file: "class/ann",
      verdict: null,
      score: null,
      error: expect.stringContaining("a.s, test.s. Name one with --main"),
    },
    { file: "class/bob", verdict: "Passed", score: 4, of: 4 },
  ]);
  const run = await judging("class/ann", "--gradescope", "--main", "a.s");
  expect([run.status, JSON.parse(run.stdout)]).toMatchObject([
    1,
    {
      score: 1,
      tests: [
        {
          name: "Positive",
          score: 0,
          max_score: 3,
          output: expect.stringMatching(/Wrong answer.*input/s),
        },
        { name: "Negative", score: 1, max_score: 1, output: "Passed" },
      ],
    },
  ]);
  expect(await judging("gone.s", "--gradescope")).toMatchObject({ status: 2, stdout: "" });
});
