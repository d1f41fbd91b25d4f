import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cloneProcess } from "../../src/emulator/process.js";
import { DamagedSnapshotError, restoreProcess, saveProcess } from "../../src/emulator/snapshot.js";
import { engines, emulator as fastest, isWasmsLimit } from "../support/engines.js";
import { assemble, HANGMAN, MASTERMIND, say, start } from "../support/guests.js";

const files = { "dictionary.txt": "fireball\nzebra\nspoon\ndolphin\nwedding\nmoose\n" };
const GAMES = [
  (seed) => [start(HANGMAN, { files, seed }), ["0", ..."eoza?rs!"]],
  (seed) => [start(HANGMAN, { files, seed, args: ["--evil"] }), ["5", ..."oes!"]],
  (seed) => [start(MASTERMIND, { seed }), ["RRGG", "x", "BYWP", "RGBY", "WWPP", "?", "!"]],
];

describe.each(engines)("on $name", ({ emulator }) => {
  /** Plays on until the game ends, saving and restoring before the moves that `saves` picks. */
  async function play([fresh, lines], saves = [], step = undefined) {
    let [guest, transcript] = [fresh, ""];
    for (const [index, line] of lines.entries()) {
      if (saves[index]) guest = await restoreProcess(guest.program, await saveProcess(guest));
      const { output, stop } = await emulator.run(guest, Buffer.from(`${line}\n`), { step });
      transcript += output;
      if (stop.kind !== "waiting") return `${transcript}exit ${stop.status}`;
    }
  }

  test("interleaved processes, saved and restored at random, behave as each would alone", async () => {
    const plan = fc.record({
      game: fc.constantFrom(...GAMES),
      seed: fc.nat(),
      saves: fc.array(fc.boolean(), { minLength: 9 }),
      step: fc.integer({ min: 40, max: 3000 }),
    });
    const property = fc.asyncProperty(
      fc.array(plan, { minLength: 12, maxLength: 20 }),
      async (plans) => {
        const alone = [];
        for (const { game, seed } of plans) alone.push(await play(game(seed)));
        const together = plans.map(({ game, seed, saves, step }) => play(game(seed), saves, step));
        expect(await Promise.all(together)).toEqual(alone);
        expect(new Set(alone).size).toBeGreaterThan(3);
      },
    );
    await fc.assert(property, { numRuns: 5 });
  });

  test("a process sees nothing that the one before it left in memory or registers", async () => {
    // Prints a variable, stack, heap, mapped and VFP word, then overwrites each with its input.
    const snoop = assemble(`
      .fpu vfpv3
      _start: mov r0, #0; mov r7, #45; svc 0; mov r8, r0; add r0, r0, #4096; svc 0
        mov r0, #0; mov r1, #4096; mov r2, #3; mov r3, #0x22; mov r4, #-1; mov r7, #192; svc 0
        mov r9, r0; ldr r10, =variable; sub r11, sp, #65536
        ldr r0, [r8]; ldr r1, [r9]; ldr r2, [r10]; ldr r3, [r11]; vmov r4, s9; push {r0-r4, r6}
        mov r0, #1; mov r1, sp; mov r2, #24; mov r7, #4; svc 0
      again: mov r0, #0; mov r1, r10; mov r2, #4; mov r7, #3; svc 0
        ldr r6, [r10]; str r6, [r8]; str r6, [r9]; str r6, [r11]; vmov s9, r6; b again
      .bss
      variable: .space 4`);
    for (let round = 0; round < 3; round++) {
      expect(await say(emulator, start(snoop), "key")).toBe("\0".repeat(24));
    }
  });

  test("instructions are counted exactly, over turns and slices", async () => {
    const guest = start(
      assemble(`_start: ldr r4, =50000
        spin: subs r4, r4, #1; bne spin
        mov r0, #0; mov r1, sp; mov r2, #1; mov r7, #3; svc 0
        mov r7, #1; svc 0`),
    );
    const count = async (input) =>
      (await emulator.run(guest, Buffer.from(input), { count: true })).instructions;
    expect([await count(""), await count("x")]).toEqual([1 + 100_000 + 4, 3]);
  });

  test("a long turn lets other processes run, even on its own engine", async () => {
    const slow = start(MASTERMIND, { args: ["--code", "BBBB"] });
    const order = [];
    const hint = say(emulator, slow, "RRRR\n?").finally(() => order.push("hint"));
    await new Promise(setImmediate);
    await say(emulator, start(MASTERMIND), "RRGG").finally(() => order.push("move"));
    expect(await hint).toContain("Try G G B B.");
    expect(order).toEqual(["move", "hint"]);
  });

  test("more executables than engines can be in mid-turn at once", async () => {
    const guests = Array.from({ length: 14 }, (_, status) =>
      start(
        assemble(`_start: ldr r4, =${emulator.engine.name === "wasm" ? 20_000 : 900_000}
        spin: subs r4, r4, #1; bne spin; mov r0, #${status}; mov r7, #1; svc 0`),
      ),
    );
    const turns = await Promise.all(guests.map((guest) => emulator.run(guest, Buffer.alloc(0))));
    expect(turns.map(({ stop }) => stop.status)).toEqual([...guests.keys()]);
  });
});

describe("a snapshot", () => {
  const withArrayOf = (bytes) =>
    start(assemble(`_start: b .\n.data\n.word 7\n.bss\n.space ${bytes}`));
  const contentsOf = ({ mappings, registers }) =>
    [registers.wide, ...mappings.map(({ bytes }) => bytes)].map((each) =>
      Buffer.from(each).toString("hex"),
    );

  test.each([5000, 100_000])(
    "keeps each changed byte of the registers and of %i bytes",
    async (size) => {
      const fresh = withArrayOf(size);
      const writes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 300, size: "max" });
      const property = fc.asyncProperty(writes, async (all) => {
        const guest = cloneProcess(fresh);
        for (const [at, byte] of all) {
          const bytes = byte % 50 === 1 ? guest.registers.wide : guest.mappings[0].bytes;
          bytes[at % bytes.length] = byte;
        }
        const restored = await restoreProcess(guest.program, await saveProcess(guest));
        expect(contentsOf(restored)).toEqual(contentsOf(guest));
      });
      await fc.assert(property, { numRuns: 50 });
    },
  );

  test.each([-4096, 4096])("is refused if its stack has moved by %i bytes", async (distance) => {
    const guest = withArrayOf(4);
    guest.mappings.at(-1).address += distance;
    await expect(restoreProcess(guest.program, await saveProcess(guest))).rejects.toThrow(
      DamagedSnapshotError,
    );
  });

  test("is not changed by what its process goes on to write", async () => {
    const guest = withArrayOf(4);
    guest.kernel.files.set("score", Buffer.from("10"));
    const saved = await saveProcess(guest);
    (await restoreProcess(guest.program, saved)).kernel.files.get("score").fill(0);
    expect(saved).toEqual(await saveProcess(guest));
  });
});

describe.each([
  ["too small to compress", 0],
  ["compressed", 2000],
])("a damaged snapshot that was %s", async (_, fileSize) => {
  const guest = start(HANGMAN, { files, limits: { instructions: 100_000 } });
  await say(fastest, guest, "8");
  guest.kernel.files.set("notes", new Uint8Array(fileSize));
  const saved = await saveProcess(guest);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });

  test("is refused when any stored byte has changed, or is missing", async () => {
    const intact = await saveProcess(await restoreProcess(guest.program, saved));
    for (let at = 0; at < saved.length; at++) {
      const flipped = Buffer.from(saved).fill(saved[at] ^ 0x10, at, at + 1);
      const restored = await restoreProcess(guest.program, flipped).then(
        saveProcess,
        (error) => error,
      );
      // The header and the padding of a gzip stream carry no data.
      if (!(restored instanceof DamagedSnapshotError)) expect(restored).toEqual(intact);
      await expect(restoreProcess(guest.program, saved.subarray(0, at))).rejects.toThrow(
        DamagedSnapshotError,
      );
    }
  });

  test("that passes the checksum is refused, or harms only its own game", async () => {
    const property = fc.asyncProperty(edits, async (changes) => {
      const packed = gunzipSync(saved);
      for (const [at, byte] of changes) packed[at % packed.length] = byte;
      const restored = await restoreProcess(guest.program, gzipSync(packed)).catch(
        (error) => error,
      );
      if (restored instanceof DamagedSnapshotError) return;
      await fastest.run(restored, Buffer.from("e\n")).then(
        ({ stop }) => expect(stop.kind).toMatch(/waiting|exited|killed/),
        (error) => isWasmsLimit(error) || Promise.reject(error),
      );
    });
    await fc.assert(property, { numRuns: 1500 });
    expect(await say(fastest, await restoreProcess(guest.program, saved), "e")).toContain(
      "_ _ _ e _ _ _ _",
    );
  });
});
