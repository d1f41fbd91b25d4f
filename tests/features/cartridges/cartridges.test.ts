import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import * as snapshots from "../../../src/emulator/snapshot.js";
import { readLedger } from "../../../src/programs/quota.js";
import { workersIn } from "../../support/workers.js";

vi.mock("../../../src/emulator/snapshot.js", { spy: true });

import { suggest } from "../../../src/playground/suggestions.js";
import { ANN, dump } from "../../support/arcade.js";
import { cartridgeFiles, printing, READ, shelfOf } from "../../support/cartridges.js";
import { expectRefusal, liveBoards, testBot } from "../../support/discord.js";
import { assemble, build } from "../../support/guests.js";

const shelf = shelfOf(
  cartridgeFiles("nim", readFileSync("cartridges/nim/game"), { scores: true }),
  cartridgeFiles("number", build("-static", "tests/fixtures/guests/guessing.c")),
  cartridgeFiles(
    "echo",
    assemble(`_start: ${READ}; mov r2, r0; mov r0, #1; mov r7, #4; svc 0; b _start`),
    { scores: true },
  ),
  cartridgeFiles("spin", assemble(`_start: ${READ}; b .`), {
    limits: { instructions: 50_000_000 },
  }),
  ...[
    ["later", `${READ}; b .`],
    ["ever", "b ."],
  ].map(([title, source]) =>
    cartridgeFiles(title, assemble(`_start: ${source}`), { limits: { instructions: 20e9 } }),
  ),
  cartridgeFiles("crash", assemble("_start: mov r0, #0; oops: str r0, [r0]; b .")),
);

test("Nim is suggested, played by /type and by the modal, and scored", async () => {
  const { ann, bob } = await testBot({ shelf });
  expect(
    (await suggest(ann.client.commands, ann.client, "/play n")).map(({ label }) => label),
  ).toEqual(["NIM", "NUMBER", "SPIN"]);
  expectRefusal(await ann.type("/play chess"), "no such cartridge");
  expectRefusal(await ann.type("/type 1"), "Start one with `/play`");
  let board = await ann.type("/play nim");
  const sticks = () => Number(/(\d+) sticks?\nHow many\?\n```$/.exec(board.text)?.[1]);
  const dealt = sticks();
  board = await ann.type(`/type ${dealt % 4}`);
  while (sticks()) board = await (await bob.tap(board, "Type")).submit(String(sticks() % 4));
  expect(board.text).toMatch(new RegExp(`You win!.*Bob scored ${dealt}`, "s"));
  expect((await ann.type("/leaderboard cartridge:nim")).text).toContain(
    `Bob · best score **${dealt}**`,
  );
  expect((await ann.type("/leaderboard")).text).toContain(`nim: Bob · **${dealt}**`);
  expect(board.text).toContain("Latest line by Bob");
  expect((await ann.type("/leaderboard")).text).not.toMatch(/Nobody|0 players/);
  expect((await ann.type("/leaderboard cartridge:Nim")).text).toContain("Bob · best score");
  expect((await bob.type("/stats")).text).toBe(
    `Bob\nStats\nCartridges\nnim: best score ${dealt} · 1 game`,
  );
});

test("a glibc game is stored in under 16 KB, outlives its cartridge, and scores only if it opts in", async () => {
  const first = await testBot({ shelf });
  expect((await first.ann.type("/play number")).text).toContain(
    "```text\nI am thinking of 1 to 100.\nGuess:\n```",
  );
  await first.ann.type("/type 0");
  expect((await dump(first.arcade.store))["game:1:10:cartridge"].length).toBeLessThan(16 * 1024);
  await first.bot.stop();
  const { ann } = await testBot({ url: first.arcade.url, discord: first.discord });
  const won = await ann.type(
    `/type ${Array.from({ length: 100 }, (_, index) => index + 1).join(" ")}`,
  );
  expect(won.text).toMatch(/Right!\nScore: -?\d+\n```\nGame over/);
  expect((await ann.type("/leaderboard")).text).not.toContain("Ann");
});

test("typed text can neither leave the code block nor report a score", async () => {
  const { ann } = await testBot({ shelf });
  await ann.type("/play echo");
  expect((await ann.type("/type ``` @everyone \x1b[2J````")).text.match(/```/g)).toHaveLength(2);
  await ann.type("/type Score: 999");
  expect((await ann.type("/giveup")).text).toMatch(/Ann gave up\.$/);
});

test("a spinning or crashing cartridge ends its own game with the cause", async () => {
  const { ann, bob } = await testBot({ shelf });
  await ann.type("/play spin");
  const spinning = ann.type("/type go");
  expect(await Promise.race([spinning, bob.type("/mastermind start")])).toMatchObject({
    command: "mastermind start",
  });
  expect((await spinning).text).toContain("limit of 50,000,000 instructions a turn");
  expect((await ann.type("/play crash")).text).toMatch(
    /Segmentation fault: write to unmapped address 0x00000000.*<oops>.*r12/s,
  );
  expect((await ann.type("/play nim")).text).toContain("How many?");
});

test("giving up stops a running turn, and those that wait behind it", async () => {
  const { arcade, ann, bob } = await testBot({ shelf });
  const isRunning = () =>
    expect.poll(() => arcade.workers.tasks.filter(({ worker }) => worker)).toHaveLength(1);
  for (const giveUp of [() => ann.type("/giveup"), (board) => ann.giveUp(board)]) {
    const board = await ann.type("/play later");
    const spinning = [bob.type("/type go"), bob.type("/type again")];
    await isRunning();
    expect((await bob.tap(board, "Type")).modal).toBeDefined();
    expectRefusal(await bob.type("/giveup"), "starter or a moderator");
    expect(arcade.workers.tasks).toHaveLength(1);
    expect((await giveUp(board)).text).toContain("Ann gave up");
    expectRefusal(await spinning[0], "given up while your move was running");
    expect((await spinning[1]).ephemeral).toBe(true);
  }

  const starting = ann.type("/play ever");
  await isRunning();
  expectRefusal(await bob.type("/giveup"), "starter or a moderator");
  expectRefusal(await ann.type("/giveup"), "stopped before its first screen");
  expectRefusal(await starting, "given up");
  expect((await ann.type("/play nim")).text).toContain("How many?");
});

test("a worker's death costs that move, and the game goes on from before it", async () => {
  const { arcade, ann } = await testBot({ shelf });
  await ann.type("/play later");
  const spinning = ann.type("/type go");
  await expect.poll(() => workersIn(arcade.workers, "busy")).toHaveLength(1);
  process.kill(workersIn(arcade.workers, "busy")[0].pid, "SIGKILL");
  expectRefusal(await spinning, "A game is as it was");
  expect((await ann.type("/play later")).text).toContain("already running");
});

test("/play names the cartridge that is running, and offers to swap", async () => {
  const { discord, ann, bob, tidied } = await testBot({ shelf });
  const board = await ann.type("/play nim");
  const [offer, bobs] = [await ann.type("/play echo"), await bob.type("/play echo")];
  expectRefusal(offer, /NIM\*\* is running.*play \*\*ECHO/);
  expectRefusal(await bob.tap(bobs, "End it and swap"), "starter or a moderator");
  const kept = await bob.tap(bobs, "Keep playing");
  expect(kept.text).toContain("How many?");
  expect((await ann.tap(offer, "End it and swap")).text).toMatch(/^ECHO/);
  await ann.type("/type kept");
  expect((await ann.tap(offer, "End it and swap")).text).toContain("kept");
  await tidied();
  expect(kept.live.embeds[0].fields[0].value).toBe("Ann gave up.");
  expect(liveBoards(discord, ann).map(({ id }) => id)).toEqual([
    expect.not.stringMatching(board.id),
  ]);
});

test("of two cartridges that are started together, the second is offered as a swap", async () => {
  const { ann, bob } = await testBot({ shelf });
  const answers = await Promise.all([ann.type("/play nim"), bob.type("/play echo")]);
  expect(answers.filter(({ text }) => text.includes("is running in this channel"))).toHaveLength(1);
});

test("the operator's folder is picked up again at each /play", async () => {
  const folder = shelfOf(cartridgeFiles("draft", printing("first")));
  const { discord, arcade, ann } = await testBot({ shelf: folder });
  await ann.type("/play draft");
  writeFileSync(`${folder}/draft/game`, "main: bx lr");
  expectRefusal(await ann.type("/play draft"), "not an ELF executable");
  expect(arcade.logs.filter(({ cartridge }) => cartridge === "draft")).toHaveLength(1);
  writeFileSync(`${folder}/draft/game`, printing("again"));
  const offer = await ann.type("/play draft");
  expectRefusal(offer, "An older version");
  expect((await ann.tap(offer, "End it and swap")).text).toContain("again");
  rmSync(`${folder}/draft`, { recursive: true });
  expectRefusal(await discord.person(ANN, { channel: "11" }).type("/play draft"), "No cartridges");
  expect((await ann.type("/play draft")).text).toContain("already running");
  expect((await ann.type("/type on")).text).toContain("againon");
});

test("/giveup has a worker find that a cartridge's snapshot is damaged, and then anyone may clear it", async () => {
  const { arcade, ann, bob } = await testBot({ shelf });
  await ann.type("/play nim");
  vi.mocked(snapshots.restoreProcess).mockClear();
  expectRefusal(await bob.type("/giveup"), "starter or a moderator");
  const key = "game:1:10:cartridge";
  const text = (await dump(arcade.store))[key].replace(/("process":".{40}).{8}/, "$1AAAAAAAA");
  await arcade.store.backend.adapter.set(key, text);
  expectRefusal(await ann.type("/type 1"), /damaged.*\/giveup/);
  expectRefusal(await bob.type("/giveup"), "set aside");
  expect(snapshots.restoreProcess).not.toHaveBeenCalled();
  expect((await readLedger(arcade.store, "1")).claims).toEqual({});
});

test("a /giveup that waits for a worker holds up no other move, and the starter's needs none", async () => {
  const { arcade, ann, bob } = await testBot({ shelf });
  await ann.type("/play nim");
  let finish: ((result: null) => void) | undefined;
  const run = vi
    .spyOn(arcade.workers, "run")
    .mockImplementation(() => new Promise((resolve) => (finish = resolve)));
  const refused = bob.type("/giveup game:cartridge");
  await expect.poll(() => finish).toBeDefined();
  expect((await ann.type("/hangman")).text).toContain("8 letters");
  finish(null);
  expectRefusal(await refused, "starter or a moderator");
  await ann.type("/giveup game:cartridge");
  expectRefusal(await ann.type("/type 1"), "/play");
  expect(run).toHaveBeenCalledOnce();
});

test.each([
  ["its screen", /sticks/, /AutoMod blocked.*\nNIM$/s],
  ["its title too", /NIM/, /^This server's AutoMod blocked[^\n]*$/],
])(
  "a board that AutoMod blocks for %s comes without that, and play goes on",
  async (_, rule, shown) => {
    const { discord, ann, tidied } = await testBot({ shelf });
    discord.fault = ({ body }, serve) =>
      rule.test(JSON.stringify(body))
        ? { status: 400, body: { code: 200000, message: "Blocked by automatic moderation" } }
        : serve();
    const board = await ann.type("/play nim");
    expect(board.text).toMatch(shown);
    discord.fault = (_request, serve) => serve();
    expect((await (await ann.tap(board, "Type")).submit("1")).text).toContain("I take");
    await tidied();
    expect(liveBoards(discord, ann)).toEqual([board.live]);
  },
);
