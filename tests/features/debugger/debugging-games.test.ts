/** The ways from a game into the debugger, and who may take them. */
import { InteractionType } from "discord.js";
import { expect, test } from "vitest";
import { EMBED_COLORS } from "../../../src/bot/embeds.js";
import { DAY } from "../../../src/core/calendar.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { ANN, BOB, dump, peek, slotAt, tracesOf, travelTo } from "../../support/arcade.js";
import { cartridgeFiles, READ, shelfOf } from "../../support/cartridges.js";
import { answer, callersOf, placeOf, registersOf } from "../../support/debugger.js";
import { controlsOf, expectRefusal, testBot, textOf } from "../../support/discord.js";
import { assemble, build } from "../../support/guests.js";
import { folderWith } from "../../support/scratch.js";

/** It spoils r4 before it reads anything, and uses it after a line that begins with x. */
const CRASHING = assemble(`_start: mov r4, #13
  again: ${READ}; ldrb r0, [r1]; cmp r0, #'x'; bne again
  fault: ldr r0, [r4]; b again`);
const shelfWith = (program, more?) => shelfOf(cartridgeFiles("demo", program, more));
const inC = (source) => build("-O1", `${folderWith({ "game.c": source })}/game.c`);

/** As a changed client could send it. */
async function forge(discord, { client }, source, custom_id) {
  const data = { custom_id, component_type: 2 };
  const { message } = await discord.interact(
    client.actor,
    InteractionType.MessageComponent,
    data,
    undefined,
    source.live,
  ).outcome;
  return { ...message, text: textOf(message) };
}

test("a crash opens at the faulting instruction, and Back leads to its cause in an earlier turn", async () => {
  const { ann, bob } = await testBot({ shelf: shelfWith(CRASHING, { debug: true }) });
  await ann.type("/play demo");
  await ann.type("/type a");
  const crashed = await bob.type("/type x");
  await ann.type("/play demo");
  const run = await ann.tap(crashed, "Debug");
  expect(run.ephemeral).toBe(true);
  expect(run.text).toContain(/pc 0x\w+/.exec(crashed.text)[0]);
  expect(run.text).toMatch(/>\w+ ldr r0, \[r4\].*read from unmapped address/s);
  expect((await ann.tap(run, "Step")).text).toBe(run.text);
  const cause = await ann.tapAll(run, Array(17).fill("Back"));
  expect([placeOf(cause), registersOf(cause).r4]).toEqual(["_start", "0*"]);
  expect([run.embeds[0].color, cause.embeds[0].color]).toEqual([
    EMBED_COLORS.lost,
    EMBED_COLORS.info,
  ]);
  // Each has a run of their own.
  expect(placeOf(await bob.tap(crashed, "Debug"))).toBe("fault");
  expect(placeOf(await ann.tap(run, "Step"))).toBe("again");
});

test("a long game's crash keeps its last turn, and a game that ends well offers nothing", async () => {
  const { ann } = await testBot({ shelf: shelfWith(CRASHING, { debug: true }) });
  await ann.type("/play demo");
  for (let turn = 0; turn < 9; turn++) await ann.type(`/type ${"a".repeat(1000)}`);
  const run = await ann.tap(await ann.type("/type x"), "Debug");
  expect(placeOf(run)).toBe("fault");
  const earliest = await ann.tapAll(run, Array(5).fill("Back"));
  expect(earliest.text).toMatch(/aaaa.*reads "x" here.*as far back as the run goes/s);
  const { files } = await ann.tap(run, "Get the whole output as a file");
  expect(String(files[0].bytes)).toMatch(/^…\naaaa/);

  await ann.type("/play demo");
  const ended = await ann.type("/giveup");
  expect(controlsOf(ended).map(({ label }) => label)).toEqual(["Play again"]);
});

test("a runaway opens inside its loop, and a crash in libc leads back to the call", async () => {
  const looping = inC(
    '#include <stdlib.h>\nvolatile int n;\nint main() { for (;;) n += atoi("123456789"); }',
  );
  const more = { debug: true, limits: { instructions: 1_000_000 } };
  const { ann } = await testBot({ shelf: shelfWith(looping, more) });
  const run = await ann.tap(await ann.type("/play demo"), "Debug");
  expect(placeOf(run)).toMatch(/^main\+/);
  expect((await ann.tap(run, "Continue")).text).toContain("limit of 1,000,000 instructions");

  const wild = inC(
    "#include <stdio.h>\nchar *volatile p = (char *)8;\nint main() { puts(p); return 3; }",
  );
  const { bob } = await testBot({ shelf: shelfWith(wild, more) });
  const inLibc = await bob.tap(await bob.type("/play demo"), "Debug");
  expect([placeOf(inLibc), ...callersOf(inLibc)]).toEqual(["libc.so.6", "main"]);
  expect((await bob.tap(inLibc, "Back")).text).toMatch(/>\w+ blx puts/);
});

test("a finished board opens where its last move was read", async () => {
  const { ann, bob, arcade } = await testBot();
  await ann.type("/mastermind start");
  const code = await peek(arcade, slotAt("10", mastermind));
  const won = await ann.type(`/mastermind guess ${code}`);
  const run = await bob.tap(won, "Debug");
  expect(run.text).toContain(`reads "${code.toLowerCase()}" here`);
  expect(placeOf(run)).toMatch(/^read_byte/);
  await answer(bob, run, "Set a breakpoint", "find_correct");
  await bob.tapAll(run, ["Continue", "Remove breakpoint find_correct", "Back"]);
  expect(registersOf(await bob.tap(run, "Over")).r0).toBe("4*");

  await ann.type("/hangman");
  await ann.type("/guess e");
  const hanged = await ann.tap(await ann.type("/guess fireball"), "Debug");
  expect(hanged.text).toMatch(/Your guess\?.*reads "fireball" here/s);
  await answer(ann, hanged, "Set a breakpoint", /`(\w+)` and Continue/.exec(hanged.text)[1]);
  expect(placeOf(await ann.tap(hanged, "Continue"))).toBe("take_guess");
});

test("no control reaches a running game or an open daily, and a copy has its own seed", async () => {
  const { ann, bob, discord, arcade } = await testBot({
    shelf: shelfWith(CRASHING, { debug: true }),
  });
  for (const line of ["/hangman", "/mastermind start", "/play demo", "/daily hangman"])
    await ann.type(line);
  await ann.type("/guess z");
  await bob.type("/daily hangman");
  const finishedDaily = await bob.type("/guess fireball");
  expectRefusal(await bob.tap(finishedDaily, "Debug"), "would give the daily puzzle away");

  const recordsOf = async (kinds) =>
    Object.entries(await dump(arcade.store))
      .filter(([key]) => kinds.test(key))
      .map(([, text]) => JSON.parse(text).value.data);
  const sessions = await recordsOf(/^(game|daily):/);
  expect(sessions).toHaveLength(5);
  const own = await ann.type("/debug hangman");
  for (const { id } of sessions) {
    for (const control of [`ended:${id}`, `ended:${id}:crash`, `crashed:${id}`, `debug:${id}:step`])
      expect((await forge(discord, bob, own, control)).text).not.toContain("pc 0x");
  }
  const [{ custom_id: back }] = controlsOf(own);
  expectRefusal(await forge(discord, bob, own, back), "run is over");
  for (const game of ["hangman", "mastermind", "demo"]) await bob.type(`/debug ${game}`);
  const seeds = (await recordsOf(/^debug:/)).map(({ deal }) => deal.seed);
  expect(new Set(seeds).size).toBe(4);
  expect(sessions.filter(({ deal }) => seeds.includes(deal.seed))).toEqual([]);

  travelTo(Date.now() + 2 * DAY);
  expect((await bob.tap(finishedDaily, "Debug")).text).toContain('reads "fireball" here');
});

test("a cartridge is closed unless it says otherwise, but an upload is open to its author", async () => {
  const shelf = shelfWith(CRASHING, {});
  const { ann, bob, manager, arcade } = await testBot({ shelf, takesUploads: true });
  const CLOSED = "its author has not allowed that";
  const crash = async (name) => {
    await bob.type(`/play ${name}`);
    return bob.type("/type x");
  };
  expectRefusal(await manager.type("/debug demo"), CLOSED);
  expectRefusal(await bob.tap(await crash("demo"), "Debug"), CLOSED);

  await manager.type("/settings uploaders:@everyone");
  const upload = (who, options = "") =>
    who.type(`/cartridge upload ${options}`, { filename: "mine", bytes: CRASHING });
  await upload(ann);
  const crashed = await crash("mine");
  for (const other of [bob, manager]) {
    expectRefusal(await other.type("/debug mine"), CLOSED);
    expectRefusal(await other.tap(crashed, "Debug"), CLOSED);
  }
  expect(placeOf(await ann.type("/debug mine"))).toBe("_start");
  await upload(ann, "debug:true");
  expect(placeOf(await bob.type("/debug mine"))).toBe("_start");
  await upload(ann);
  expectRefusal(await bob.type("/debug mine"), CLOSED);

  // Taking over the name does not open what crashed under it.
  await ann.type("/cartridge remove mine");
  await upload(bob, "debug:true");
  expectRefusal(await bob.tap(crashed, "Debug"), CLOSED);
  expect(placeOf(await ann.tap(crashed, "Debug"))).toBe("fault");

  await ann.tap(await ann.type("/forget"), "Erase");
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
  await manager.type(`/moderate ban player:${BOB.name}`);
  expectRefusal(await bob.type("/debug hangman"), "banned");
});
