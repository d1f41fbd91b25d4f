import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadExecutable } from "../../src/emulator/elf/executable.js";
import { librariesOf } from "../../src/emulator/libraries.js";
import { restoreProcess, saveProcess } from "../../src/emulator/snapshot.js";
import { engines } from "../support/engines.js";
import {
  assemble,
  assemble64,
  build,
  build64,
  runEmulated,
  runQemu,
  say,
  start,
} from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const GUESTS = "tests/fixtures/guests";
const PROGRAMS = {
  "ledger.c": { lines: ["2.5", "-100", "1e10", "0"], says: /^name ada\n.*3 entries/s },
  "linux.c": {
    lines: ["", "", "", ""],
    says: /^Linux .*\nrank bob 1\nrank ann 3\n.*SIGUSR2\): 1/s,
  },
  "student.s": {
    lines: ["9", "100", "0"],
    says: /^Number\? A third is 3\nNumber\? A third is 33\n/,
  },
};
const options = {
  files: { "data/names.txt": "ada\ngrace\n", "ranking.txt": "bob 1\n" },
  args: ["last"],
};

/** The manual's own line, so that it stays true. */
const RECIPE = /^arm-linux-gnueabihf-gcc (.*) -o /m.exec(
  readFileSync("docs/cartridges.md", "utf8"),
)[1];

const KINDS = [
  ...["-pie", "-no-pie", "-static"].map((linking) => [
    "arm",
    linking,
    (...args) => build(RECIPE, ...args),
  ]),
  ...["-pie", "-no-pie", "-static", "-static-pie"].map((linking) => ["aarch64", linking, build64]),
].flatMap(([architecture, linking, compile]) =>
  Object.entries(PROGRAMS).flatMap(([source, script]) => {
    // The linker refuses to make a static PIE whose code needs patching.
    if (source === "student.s" && linking === "-static-pie") return [];
    const path = `${GUESTS}/${source.replace(".s", `-${architecture}.s`)}`;
    return {
      architecture,
      linking,
      source,
      ...script,
      executable: compile(linking, "-O1", path, "-lm"),
    };
  }),
);

describe.each(engines)("on $name", ({ emulator }) => {
  test.each(KINDS)(
    "$source for $architecture, $linking, does what it does under qemu, saved and restored at random",
    async ({ executable, lines, says }) => {
      const { stdout, status } = runQemu(executable, `${lines.join("\n")}\n`, options);
      expect(stdout).toMatch(says);
      const saves = fc.array(fc.boolean(), { minLength: lines.length });
      const property = fc.asyncProperty(
        saves,
        fc.integer({ min: 200, max: 5000 }),
        async (saving, step) => {
          let guest = start(executable, options);
          let turn = await emulator.run(guest, Buffer.alloc(0), { step });
          let transcript = String(turn.output);
          for (const [index, line] of lines.entries()) {
            if (saving[index]) {
              const saved = await saveProcess(guest);
              // As base64 it grows by a third, and a stored game may have 32 KB.
              expect(saved.length).toBeLessThan(22 * 1024);
              // Another game takes the engine, and may be loading its libraries there.
              await say(emulator, start(executable, { ...options, seed: 1 }));
              guest = await restoreProcess(guest.program, saved);
            }
            turn = await emulator.run(guest, Buffer.from(`${line}\n`), { step });
            transcript += turn.output;
          }
          expect([transcript, turn.stop.status]).toEqual([stdout, status]);
        },
      );
      await fc.assert(property, { numRuns: 3, examples: [[lines.map(() => true), 5000]] });
    },
  );

  test("an AArch64 process keeps its flags and whole vectors, and sees none of another's", async () => {
    const guest = assemble64(`_start: sub sp, sp, 32
      again: str q9, [sp]; mrs x3, tpidr_el0; cset x4, eq; stp x3, x4, [sp, 16]
      mov x0, 1; mov x1, sp; mov x2, 32; mov x8, 64; svc 0
      mov x0, 0; mov x1, sp; mov x2, 1; mov x8, 63; svc 0
      ld1r {v9.16b}, [sp]; ldrb w3, [sp]; msr tpidr_el0, x3; cmp x3, 'k'
      mov x0, 0; mov x8, 63; svc 0; b again`);
    const blank = "\0".repeat(32);
    let first = start(guest);
    expect(String((await emulator.run(first, Buffer.from("k"))).output)).toBe(blank);
    expect(await say(emulator, start(guest))).toBe(blank);
    first = await restoreProcess(first.program, await saveProcess(first));
    expect(await say(emulator, first, "")).toBe(
      `${"k".repeat(17)}${"\0".repeat(7)}\x01${"\0".repeat(7)}`,
    );
  });

  test.each([
    [
      "reads through a wild pointer",
      "mov x1, -16; oops: ldr x0, [x1]",
      /unmapped address 0xfffffffffffffff0.*<oops>.*x29/s,
    ],
    ["tries a privileged instruction", "msr sctlr_el1, xzr", /^Illegal instruction/],
    ["hits a breakpoint", "brk 0", /^Breakpoint/],
    ["spins", "nop; loop: b loop", /instructions a turn.*\npc 0x\w+ <loop>/s],
    ["has no exit", "b last; .balign 4096; .space 4092; last: nop", /mov x8, #93/],
  ])("an AArch64 guest that %s ends with the cause", async (_, source, reason) => {
    const limits = { instructions: 100_000 };
    expect(
      (await runEmulated(emulator, assemble64(`_start: ${source}`), "", { limits })).status,
    ).toMatch(reason);
  });

  test.each([build, build64])(
    "a crash within libc names it and the caller, and patched code is read-only again",
    async (compile) => {
      const crash = async (code) => {
        const source = `${folderWith({ "main.c": `#include <stdio.h>\nint main() { ${code}; return 0; }` })}/main.c`;
        return (await runEmulated(emulator, compile(source))).status;
      };
      expect(await crash("puts((char *)8)")).toMatch(
        /pc 0x\w+ <libc\.so\.6>.*called from .*main\+/s,
      );
      const address =
        compile === build ? "ldr r0, =main; str r0, [r0]" : "ldr x0, =main; str x0, [x0]";
      expect(await crash(`asm("${address}")`)).toMatch(/write to read-only address/);
    },
  );

  test("Linux's helper page is there, as a libc for ARMv6 needs", async () => {
    const guest = assemble(`_start: mov r0, #40; ldr r7, =0xf0005; svc 0
      ldr r3, =0xffff0fe0; blx r3; push {r0}
      ldr r3, =0xffff0fa0; blx r3
      mov r0, #40; mov r1, #41; mov r2, sp; ldr r3, =0xffff0fc0; blx r3; movcs r4, #1
      mov r0, #40; mov r1, #9; mov r2, sp; ldr r3, =0xffff0fc0; blx r3; movcs r4, #9
      pop {r0}; add r0, r0, r4; mov r7, #1; svc 0`);
    expect([(await runEmulated(emulator, guest)).status, runQemu(guest).status]).toEqual([42, 42]);
  });

  test("TCGETS2, which a newer glibc's isatty uses, finds a terminal", async () => {
    const guest = assemble64(
      "_start: mov x0, 1; ldr x1, =0x802c542a; sub x2, sp, 64; mov x8, 29; svc 0; mov x8, 93; svc 0",
    );
    expect((await runEmulated(emulator, guest)).status).toBe(0);
  });

  test("a game's files hold 1 MiB in all, and are no other game's", async () => {
    const source = `#include <stdio.h>
      static char block[1 << 18];
      int main() {
        printf("%s ", fopen("b", "r") ? "seen" : "unseen");
        int blocks = 0;
        for (FILE *file; (file = fopen(blocks < 2 ? "a" : "b", "a")) && fwrite(block, sizeof block, 1, file); fclose(file)) blocks++;
        printf("%d %m\\n", blocks);
      }`;
    const guest = build("-static", `${folderWith({ "main.c": source })}/main.c`);
    for (const _ of [1, 2])
      expect((await runEmulated(emulator, guest)).stdout).toBe(
        "unseen 4 No space left on device\n",
      );
  });
});

test("a missing library gets the line that installs it, and a newer glibc's program the one that links it", () => {
  const dynamic = build64(`${GUESTS}/guessing.c`);
  const needing = (from, to) => {
    const edited = Buffer.from(dynamic.toString("latin1").replaceAll(from, to), "latin1");
    return () => librariesOf(loadExecutable(edited));
  };
  expect(() => librariesOf(loadExecutable(dynamic), [folderWith()])).toThrow(
    "sudo apt-get install libc6-arm64-cross",
  );
  expect(needing("GLIBC_2.34", "GLIBC_2.99")).toThrow(
    /needs GLIBC_2\.99.*newer glibc.*gcc -static/,
  );
  expect(needing("libc.so.6", "libz.so.1")).toThrow(/"libz\.so\.1".*does not offer.*gcc -static/);
  expect(needing("libc.so.6", "../passwd")).toThrow("does not offer");
  expect(needing("/lib/ld-", "/etc/ld-")).toThrow("asks for the loader");
});
