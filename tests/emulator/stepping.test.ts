import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exactEngine } from "../../src/emulator/debug/exact-engine.js";
import { findNext, findPrevious } from "../../src/emulator/debug/search.js";
import { START, Timeline } from "../../src/emulator/debug/timeline.js";
import { Emulator } from "../../src/emulator/emulator.js";
import { cloneProcess } from "../../src/emulator/process.js";
import { WALKS } from "../support/debugger.js";
import { engines } from "../support/engines.js";
import { assemble, build, build64, start } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const EVERY_STEP = { places: [{ address: 0, size: 2 ** 32 }], isStep: true };
const LINES = ["195", "560", "777", ""];
const typed = (lines) => lines.map((text) => ({ text, isTyped: true }));
const NAMES = { r13: "sp", r14: "lr", r15: "pc", x30: "lr", psr: "cpsr", pstate: "nzcv" };
/** The flags, Thumb and the IT block. qemu's AArch64 state also has its mode. */
const STATUS_BITS = 0xf600_fc20n;

const comparable = (registers) =>
  Object.fromEntries(
    [...registers].map(([name, value]) => [
      name,
      (name === "cpsr" ? value & STATUS_BITS : name === "nzcv" ? value >> 28n : value).toString(16),
    ]),
  );

/** The registers before each instruction. */
function qemuLog(executable, name) {
  const cwd = folderWith({ guest: executable, input: LINES.map((line) => `${line}\n`).join("") });
  // The option was renamed in qemu 8.1.
  const env = { ...process.env, QEMU_SINGLESTEP: "1", QEMU_ONE_INSN_PER_TB: "1" };
  spawnSync("sh", ["-c", `qemu-${name} -d cpu,nochain -D log guest < input`], { cwd, env });
  return readFileSync(join(cwd, "log"), "utf8")
    .split(/^(?=R00=| PC=)/m)
    .map((state) =>
      [...state.matchAll(/\b([RX]\d+|PC|SP|PSR|PSTATE)=([\da-f]+)/g)].map(([, label, digits]) => {
        const register = label.toLowerCase().replace(/0(?=\d)/, "");
        return [NAMES[register] ?? register, BigInt(`0x${digits}`)];
      }),
    )
    .map(comparable);
}

describe.each(engines)("on the $name engine", ({ emulator: { engine } }) => {
  const emulator = new Emulator(exactEngine(engine));
  const onTimeline = (process, lines, strideLength, work) =>
    emulator.lend(process.program, (machine) => {
      const timeline = new Timeline(machine, cloneProcess(process), false, strideLength);
      timeline.setInputs(typed(lines));
      return work(timeline);
    });

  async function positionsOf(timeline) {
    const all = [START];
    for (;;) {
      const next = await findNext(timeline, all.at(-1), EVERY_STEP);
      if (String(next) === String(all.at(-1))) return all;
      all.push(next);
    }
  }

  describe.each(Object.entries(WALKS))("%s", (_, buildWalk) => {
    const executable = buildWalk();
    const process = start(executable);
    const { architecture } = process.program.executable.file;

    // Short strides end at every kind of instruction, those of an IT block too.
    test.each([1, 3, 7, undefined])(
      "each step agrees with qemu, in strides of %s",
      async (length) => {
        const states = await onTimeline(process, LINES, length, async (timeline) => {
          const seen = [];
          for (const position of await positionsOf(timeline)) {
            timeline.machine.switchTo((await timeline.stateAt(position)).process);
            seen.push(comparable(architecture.inspect(timeline.machine.cpu)));
          }
          return seen;
        });
        const reference = qemuLog(executable, architecture.name);
        expect(reference.length).toBeGreaterThan(100);
        // Linux leaves the first registers to the loader, and the program begins by setting them.
        expect(states.map(({ pc }) => pc)).toEqual(reference.map(({ pc }) => pc));
        expect(states.slice(7)).toEqual(reference.slice(7));
      },
    );

    test("as many Backs as Steps restore every register, byte and character of output", async () => {
      const cases = [fc.nat(300), fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 40 })];
      await fc.assert(
        fc.asyncProperty(...cases, (before, steps, length) =>
          onTimeline(
            process,
            [...LINES.slice(0, 3), ...LINES.slice(0, 3), "123", "456", "789"],
            length,
            async (timeline) => {
              let position = START;
              for (let step = 0; step < before; step++)
                position = await findNext(timeline, position, EVERY_STEP);
              const trail = [];
              for (let step = 0; step < steps; step++) {
                trail.push(await stateAt(timeline, position));
                position = await findNext(timeline, position, EVERY_STEP);
              }
              // On another timeline, as after a restart.
              const again = new Timeline(timeline.machine, cloneProcess(process), false, length);
              again.setInputs(timeline.inputs);
              for (const expected of trail.reverse()) {
                position = await findPrevious(again, position, EVERY_STEP);
                expect(await stateAt(again, position)).toEqual(expected);
              }
            },
          ),
        ),
        { numRuns: 8 },
      );
    });
  });

  async function stateAt(timeline, position) {
    const { process, output } = await timeline.stateAt(position);
    const { registers, mappings, kernel } = process;
    const memory = mappings.map(({ bytes }) => bytes && Buffer.from(bytes).toString("base64"));
    return { registers, memory, kernel, output: String(output) };
  }

  test.each([
    [
      "ARM code that calls Thumb libc",
      () => build("-mcpu=cortex-a7", "tests/fixtures/guests/student-arm.s"),
    ],
    ["a static Thumb program", () => build("-static", "-O2", "tests/fixtures/guests/guessing.c")],
    ["a dynamic AArch64 one", () => build64("tests/fixtures/guests/student-aarch64.s")],
  ])(
    "in %s, each stride comes to the same whole or singly, whatever was run before",
    async (_, buildIt) => {
      const process = start(buildIt());
      await onTimeline(process, ["12", "0"], 97, async (whole) => {
        const singly = await onTimeline(process, ["12", "0"], 97, async (timeline) => timeline);
        const registersOf = (cursor) => cursor.save().process.registers;
        const ends = [];
        for (const cursor = await whole.cursorAt(0); await whole.advance(cursor); )
          ends.push(registersOf(cursor));
        expect(ends.length).toBeGreaterThan(200);
        // Backwards, so that each finds the machine as some other stride left it.
        for (let stride = ends.length - 1; stride >= 0; stride--) {
          const cursor = await singly.cursorAt(stride);
          cursor.trace();
          expect(registersOf(cursor), `stride ${stride}`).toEqual(ends[stride]);
        }
      });
    },
  );

  test("ARM code is stepped singly after Thumb has returned from within an IT block", async () => {
    const process = start(
      assemble(`.arch armv7-a; .arm
        _start: blx leaf; mov r0, #1; mov r0, #2; mov r7, #1; svc 0
        .thumb; .type leaf, %function
        leaf: cmp r0, r0; it eq; bxeq lr`),
    );
    const { steps } = await onTimeline(process, [], undefined, async (timeline) => {
      await timeline.advance(await timeline.cursorAt(0));
      return timeline.trace(0);
    });
    const { entry } = process.program.executable;
    expect(steps.map(({ pc }) => pc - entry)).toEqual([0, 20, 22, 24, 4, 8, 12, 16]);
  });

  test("a search passes hundreds of checkpoints each way, and typing anew forgets what followed", async () => {
    const process = start(
      assemble(`_start: mov r0, #0; sub r1, sp, #64; mov r2, #9; mov r7, #3; svc 0
        ldrb r5, [r1]
        first: ldr r4, =300000
        spin: subs r4, r4, #1; bne spin
        last: mov r0, r5; mov r7, #1; svc 0`),
    );
    const { entry } = process.program.executable;
    const at = (instruction) => ({
      places: [{ address: entry + 4 * instruction, size: 1 }],
      isStep: false,
    });
    await onTimeline(process, ["A"], 100, async (timeline) => {
      const last = await findNext(timeline, START, at(9));
      expect(last).toEqual([6001, 3]);
      expect(timeline.checkpoints.length).toBeLessThanOrEqual(64);
      expect(await findPrevious(timeline, last, at(6))).toEqual([1, 2]);
      expect(await findPrevious(timeline, last, at(10))).toBeUndefined();
      expect((await timeline.trace(6001)).end).toEqual({ kind: "exited", status: 65 });
      timeline.setInputs(typed(["B"]));
      expect((await timeline.trace(6001)).end).toEqual({ kind: "exited", status: 66 });
    });
  });
});

test.each(engines)(
  "$name: a game's step may end within an IT block that ends in a branch",
  async ({ emulator }) => {
    const counting = assemble(`.arch armv7-a; .thumb; .type _start, %function
    _start: movs r4, #200; movs r0, #0; b next
    again: cmp r4, #0; ite ne; addne r0, #1; beq over
    next: subs r4, #1; nop; b again
    over: movs r7, #1; svc 0`);
    for (const step of [2, 3, 4, 5, 6, 7, 8, 9])
      expect((await emulator.run(start(counting), Buffer.alloc(0), { step })).stop.status).toBe(
        199,
      );
  },
);
