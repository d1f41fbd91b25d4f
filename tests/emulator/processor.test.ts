import { describe, expect, test } from "vitest";
import { Emulator } from "../../src/emulator/emulator.js";
import { bindLibunicorn } from "../../src/emulator/native.js";
import { absentEngines, emulator, engines } from "../support/engines.js";
import { assemble, assemble64, build, build64, runEmulated, runQemu } from "../support/guests.js";

const SOURCE = "tests/fixtures/guests/armv8.c";
const on32 = (code) =>
  assemble(`.arch armv8-a; .arch_extension crc; .fpu neon-fp-armv8
    _start: ${code}; mov r7, #1; svc 0`);
const on64 = (code) => assemble64(`.arch armv8.5-a+sve; _start: ${code}; mov x8, 93; svc 0`);

// unicorn.js cannot choose a processor.
describe.skipIf(absentEngines.includes("native"))("the native engine's newer processor", () => {
  test.each([
    ...["a53", "a72", "a76"].map((core) => ["AArch64", `-mcpu=cortex-${core}+crypto`, build64]),
    ["32-bit ARM", "-marm -mcpu=cortex-a53 -mfpu=crypto-neon-fp-armv8", build],
    ["Thumb", "-mthumb -mcpu=cortex-a72 -mfpu=crypto-neon-fp-armv8", build],
    ["32-bit ARM", "-marm -mcpu=cortex-a76+crypto -mfpu=auto", build],
    ["AArch64", "-mcpu=cortex-a76+crypto -mbranch-protection=standard", build64],
  ])("%s built with %s prints what it prints under qemu", async (_, flags, compile) => {
    const executable = compile("-O2", "-ffast-math", ...flags.split(" "), SOURCE, "-lm");
    const reference = runQemu(executable);
    expect(reference.stdout).toMatch(/^atomics 50 9\n.*rounding 3 2\n.*sha256/s);
    expect(reference.stdout.includes("dot product")).toBe(flags.includes("a76"));
    expect(await runEmulated(emulator, executable)).toEqual(reference);
  });

  test.each([
    ["lda", "lda r0, [sp]", 1],
    ["ldaex and stlex", "ldaex r1, [sp]; stlex r0, r1, [sp]; add r0, r0, r1", 1],
    ["crc32b", "mov r1, #1; crc32b r0, r0, r1", 0x96],
    ["vcvta", "vmov.f32 s0, #2.5; vcvta.s32.f32 s0, s0; vmov r0, s0", 3],
    ["swp, which ARMv8 dropped,", ".arch armv6; mov r1, #9; swp r2, r1, [sp]; ldr r0, [sp]", 9],
    ["ARMv6's barrier", "mov r0, #4; mcr p15, 0, r0, c7, c10, 5", 4],
    ["a try at leaving user mode", "cps #0x13; mrs r0, cpsr; and r0, r0, #0x1f", 0x10],
  ])("32-bit %s gives what it gives under qemu", async (_, code, status) => {
    const executable = on32(`mov r0, #0; ${code}`);
    expect(runQemu(executable).status).toBe(status);
    expect((await runEmulated(emulator, executable)).status).toBe(status);
  });

  test("pointer authentication leaves lr as it is, as on a Raspberry Pi", async () => {
    const signing = on64("mov x30, 64; paciasp; cmp x30, 64; cset x0, eq");
    expect((await runEmulated(emulator, signing)).status).toBe(1);
  });

  test.each(["rdvl x0, 1", "mrs x0, currentel", "msr pan, 1", "hvc 0"])(
    "%s is illegal, with no word of another engine",
    async (code) => {
      const { status } = await runEmulated(emulator, on64(code));
      expect(status).toMatch(/^Illegal instruction/);
      expect(status).not.toContain("native");
    },
  );

  test("an engine that has only the default processor, as wasm has, names the native one", async () => {
    const { open } = bindLibunicorn(emulator.engine.library);
    const plain = new Emulator({
      name: "wasm",
      open: (each) => open({ ...each, unicornModel: undefined }),
    });
    for (const executable of [on32("lda r0, [sp]"), on64("ldadd x0, x0, [sp]")])
      expect((await runEmulated(plain, executable)).status).toMatch(/^Illegal.*native engine/);
  });
});

test.each(engines)(
  "on $name, an IT block that touches a new page leaves what follows it alone",
  async ({ emulator }) => {
    const executable = assemble(`.thumb; .thumb_func
    _start: ldr r4, =area; movs r5, #0; movs r6, #200
    1: tst r6, #1; itete ne; strne r6, [r4]; ldreq r1, [r4]; addne r5, r5, #3; addeq r5, r5, #1; b 2f
    2: adds r5, #7; adds r5, #2; adds r5, #1; add r4, r4, #4096; subs r6, #1; bne 1b
    mov r0, r5; movs r7, #1; svc 0
    .bss; area: .space 4096 * 200`);
    expect((await runEmulated(emulator, executable)).status).toBe(runQemu(executable).status);
  },
);
