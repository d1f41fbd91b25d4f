import { expect, test } from "vitest";
import { inEnglish } from "../../src/core/wording/translate.js";
import { crashSchema } from "../../src/emulator/crash-schema.js";
import { loadExecutable } from "../../src/emulator/elf/executable.js";
import { crashHeadline, describeCrash } from "../../src/programs/crash-wording.js";
import { faultOf } from "../../src/toolchain/fault.js";
import { emulator } from "../support/engines.js";
import { assemble, start } from "../support/guests.js";

async function crashOf(source) {
  const guest = start(assemble(`_start: ${source}`), { limits: { instructions: 10_000 } });
  return (await emulator.run(guest, Buffer.alloc(0))).stop.crash;
}

test("a crash that has been through JSON is worded with or without its remedy", async () => {
  const sent = await crashOf("cmp r0, r0; beq _start; bx lr");
  const crash = crashSchema.parse(JSON.parse(JSON.stringify(sent)));
  const opening =
    "The program had not finished at its limit of 10,000 instructions a turn without asking for input. Either a loop's way out is never taken, or the work needs more than that.";
  const remedy = " In the operator's folder, a cartridge.json can raise limits.instructions.";
  const report = describeCrash(inEnglish, crash, { withRemedy: true });
  expect(crashHeadline(inEnglish, crash, { withRemedy: true })).toBe(opening + remedy);
  expect(report).toContain(`${opening}${remedy} It was here:\npc 0x`);
  expect(describeCrash(inEnglish, crash, { withRemedy: false })).toBe(report.replace(remedy, ""));
});

test("a crash from a worker is refused if any part is too large or unknown", async () => {
  const crash = await crashOf("bkpt");
  expect(crashSchema.parse(crash)).toEqual(crash);
  for (const change of [
    { kind: "unheard-of" },
    { kind: "text", text: "x".repeat(2001) },
    { pc: { ...crash.pc, name: "x".repeat(256) } },
    { pc: { ...crash.pc, source: { file: "x".repeat(41), line: 1 } } },
    { lr: { address: `0x${"f".repeat(17)}` } },
    { callers: Array(4).fill(crash.pc) },
    { registers: Array(41).fill(crash.registers[0]) },
  ])
    expect(crashSchema.safeParse({ ...crash, ...change }).success).toBe(false);
});

test("a source that cannot be loaded gets its remedy without the advice on gcc", async () => {
  const load = async () => loadExecutable(assemble(".data; _start: nop"));
  const error = await load().catch((thrown) => thrown);
  expect(error.message).toMatch(/before _start, and build it again:\n {2}on a Raspberry Pi: gcc/);
  expect(faultOf(error).cause).toMatch(/is not in its code\. Put \.text before _start\.$/);
});
