import { expect, test } from "vitest";
import { checkProof } from "../../src/features/play/proofs/check.js";
import { replay as playAgain } from "../../src/features/play/proofs/replay.js";
import { resultDigestOf } from "../../src/programs/deal.js";
import { armcade, fireballFolder, launch } from "../support/cli.js";
import { testBot, watchedDiscord } from "../support/discord.js";
import { absentEngines } from "../support/engines.js";
import { assemble, build } from "../support/guests.js";
import { freePort } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";
import { zip } from "../support/zip.js";

test("--version and --help", async () => {
  expect((await armcade(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect((await armcade(["--help"])).stdout).toMatch(
    /bot.*playground.*play.*doctor.*replay.*forget.*migrate/s,
  );
});

test("a command whose reader has left, as after `| head`, finishes with no stack trace", async () => {
  const run = launch(["doctor"]);
  run.child.stdout.destroy();
  expect(await run.ended).toMatchObject({ status: (await armcade(["doctor"])).status, stderr: "" });
});

test.each([
  ["hangman", "8\nfireball\n", 0, /in 1 guess and had 7 lives left!\n$/],
  ["hangman --evil other.txt", "\ne", 1, /_ e _ _ _.*My word was zebra\.\n$/s],
  [
    "mastermind --reveal --code BRRG",
    "",
    1,
    /^Computer generated code: B, R, R, G\nYour guess\?\nThe code was/,
  ],
  ["hangman ru.txt", "\nЩ\nщука", 0, /щ _ _ _.*in 2 guesses/s],
  ["hangman --word Año --language es", "n\nñ", 1, /lost: H\n.*_ ñ _/s],
  ["hangman --language ru", "3\nq", 1, /one of the letters а б в.*was [а-яё]{3}\./s],
  ["hangman --language sv", "", 2, /Name a word list/],
  ["hangman --word oxo --alphabet ox.txt", "a", 1, /one of the letters o x,/],
  ["super-mastermind --code COOPR", "RRGGB\n?", 1, /7105 codes still fit/],
  ["mastermind --code X", "", 2, /no color/],
  ["wordmind --word abbey", "kebab\nabbey", 0, /Marks: - Y G Y Y\n.*in 2 guesses/s],
  ["wordmind --language ru --length 4", "?", 1, /Try [а-я]{4}\..*was [а-я]{4}\./s],
  ["wordmind --hard other.txt", "kebab\nzebra", 0, /not in my list.*in 1 guess/s],
  ["wordmind --length 9", "", 2, /4 to 7 letters/],
  ["nim", "!\n", 1, /I win!/],
  ["games/opener", "own.txt ../other.txt\n", 0, /^mine; written\nNo such file/],
  ["games/crash", "", 3, /Segmentation fault.*<_start>.*cpsr/s],
  ["games/greedy", "", 3, /The input ended/],
  ["games/own.txt", "", 2, /not an ELF executable.*gcc -o game/s],
  ["chess", "", 2, /no such file/],
])("armcade play %s", async (line, input, status, text) => {
  const result = await armcade(["play", ...line.split(" ")], { cwd: playFolder, input });
  expect(result.stdout + result.stderr).toMatch(text);
  expect(result.status).toBe(status);
});

const playFolder = fireballFolder({
  "other.txt": "zebra\n",
  "ru.txt": "щука\n",
  "ox.txt": "oO\nxX\n",
  "games/own.txt": "mine",
  "games/opener": build("-static", "tests/fixtures/guests/opener.c"),
  "games/crash": assemble("_start: ldr r0, [r0]; b ."),
  "games/greedy": assemble(
    "_start: mov r0, #0; mov r1, sp; mov r2, #1; mov r7, #3; svc 0; b _start",
  ),
});

test("--trace lists system calls as strace would", async () => {
  const { stderr } = await armcade(["play", "games/opener", "--trace"], {
    cwd: playFolder,
    input: "absent\n",
  });
  expect(stderr).toMatch(/^brk\(NULL\) += 0x\w+$/m);
  expect(stderr).toMatch(/^read\(0, "absent\\n", 4096\) += 7$/m);
  expect(stderr).toMatch(
    /^openat\(AT_FDCWD, "absent", O_RDONLY\) += -1 ENOENT \(No such file or directory\)$/m,
  );
  expect(stderr).toMatch(/^write\(1, "No such file or directory; writt"\.\.\., 35\) = 35$/m);
  expect(stderr).toMatch(/exit_group\(0\) += \?\n\+\+\+ exited with 0 \+\+\+\n$/);
});

test.skipIf(absentEngines.length === 0)(
  "an engine that is absent gets the command that installs it",
  async () => {
    const { stderr } = await armcade(["play", "hangman"], {
      env: { ARMCADE_ENGINE: absentEngines[0] },
    });
    expect(stderr).toMatch(/npm install @alexaltea\/unicorn-js|apt-get install libunicorn2/);
  },
);

test("doctor passes a sound set-up, and says how to mend each fault of a broken one", async () => {
  const discord = await watchedDiscord();
  const env = { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token };
  const sound = await armcade(["doctor"], { env });
  expect([sound.status, sound.stdout.match(/^ok/gm).length]).toEqual([0, 8]);
  expect(sound.stdout).toMatch(/libraries +arm: .*libc\.so\.6\n +aarch64: .*libc\.so\.6/);

  discord.tolerated.push(0);
  const store = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const { status, stdout } = await armcade(["doctor"], {
    env: { ...env, DISCORD_TOKEN: "wrong", ARMCADE_STORE: store, ARMCADE_DICTIONARY: "none.txt" },
  });
  expect(stdout).toMatch(
    /FAIL store.*Redis is running.*FAIL dictionary.*unset ARMCADE_DICTIONARY.*FAIL token.*Reset Token/s,
  );
  expect(stdout).not.toContain("hunter2");
  expect(status).toBe(1);
});

test("a proof replays anywhere, and fails once any part of it is changed", {
  tags: "exhaustive",
}, async () => {
  const { ann } = await testBot({ words: "fireball\nbaseball\nmeatball\n" });
  const first = await ann.type("/hangman evil:true");
  const [, commitment] = /Commitment (\w+)/.exec(first.text);
  const finished = await ann.giveUp(await ann.tapAll(first, ["L", "Hint", "Z"]));
  const answer = await ann.tap(finished, "Proof");
  const proof = JSON.parse(answer.files[0].bytes);
  expect(answer.text).toContain(
    `4 moves and ${proof.instructions.toLocaleString("en-US")} ARM instructions`,
  );
  expect(proof.moves).toEqual(["l", "?", "z", "!"]);
  const replay = (changes, ...args) =>
    armcade(["replay", "proof.json", ...args], {
      cwd: folderWith({ "proof.json": JSON.stringify({ ...proof, ...changes }) }),
    });

  const { status, stdout } = await replay({}, "--commitment", `${commitment} `);
  expect(stdout).toMatch(
    new RegExp(
      `> l\nWord: _ _ _ _ _ _ l l.*Verified: commitment ${commitment}.*another word list`,
      "s",
    ),
  );
  expect(status).toBe(0);
  for (const [changes, cause, ...args] of [
    [{ seed: Buffer.alloc(32).toString("base64") }, "do not match the commitment"],
    [{ argv: ["hangman"] }, "do not match the commitment"],
    [{ moves: ["l", "?", "q", "!"] }, "transcript"],
    [{ moves: ["l"] }, "moves end before"],
    [{ transcript: proof.transcript.with(-1, "Congratulations!") }, "transcript"],
    [{ instructions: proof.instructions + 1 }, "instructions"],
    [{ packedProgram: proof.packedProgram.slice(4) }, "not the one that was committed to"],
    [{ moves: 3 }, "not an Armcade proof"],
    [{ winner: "Ann" }, 'Unrecognized key: "winner"'],
    [{ result: "0".repeat(24) }, "result is not that of its moves"],
    [{}, "proves another game", "--commitment", "0".repeat(24)],
  ]) {
    expect(await replay(changes, ...args)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
});

test("a proof edited from a loss into a win fails against the board's Result", {
  tags: "exhaustive",
}, async () => {
  const { arcade, ann } = await testBot();
  const lost = await ann.tapAll(await ann.type("/hangman"), "QZXCDGH");
  const [, result] = /Result ([\da-f]+)$/.exec(lost.embeds[0].footer.text);
  const text = String((await ann.tap(lost, "Proof")).files[0].bytes);
  const { proof, program } = await checkProof(arcade.emulator, text);
  const moves = ["fireball"];
  const forged = {
    ...proof,
    moves,
    ...(await playAgain(arcade.emulator, program, proof, moves)),
    result: resultDigestOf(proof, moves),
  };
  const cwd = folderWith({
    "true.json": text,
    "forged.json": JSON.stringify(forged),
    "older.json": JSON.stringify({ ...forged, armcadeProof: 1, result: undefined }),
  });
  const replay = (...args) => armcade(["replay", ...args], { cwd });

  const checked = await replay("true.json", "--result", result.toUpperCase());
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringContaining("as it was played") });
  expect(checked.stdout).not.toContain("Only the secret");
  for (const file of ["forged.json", "older.json"]) {
    expect(await replay(file, "--result", result)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("not the game that gave that Result"),
    });
  }
  expect((await replay("forged.json")).stdout).toMatch(
    /Only the secret was checked.*add --result/s,
  );
  expect((await replay("older.json")).stdout).toMatch(
    /Only the secret was checked.*the first release/s,
  );
});

test("armcade play warns of a misaligned stack in a source", async () => {
  const source = "str x30, [sp, #-8]!\nldr x30, [sp], #8";
  const cwd = folderWith({
    "a.zip": await zip({ "a.s": source, "cartridge.json": '{ "title": "A" }' }),
  });
  expect((await armcade(["play", "a.zip"], { cwd })).stderr).toContain(
    "Warning: a.s, line 2: sp is not aligned",
  );
});
