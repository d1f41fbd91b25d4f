import { expect, test } from "vitest";
import { answer, callersOf, placeOf, registersOf } from "../../support/debugger.js";
import { expectRefusal } from "../../support/discord.js";
import { asmFile, handIn, labBot } from "../../support/lab.js";

test("the debugger reads a failing case's stack and argument above 4 GiB", async () => {
  const { ann } = await labBot();
  const source = `.global string_length
    string_length: stp x0, x30, [sp, #-16]!
    bl inner
    ldp x0, x30, [sp], #16
    ret
    inner: stp x29, x30, [sp, #-16]!
    mov w1, w0
    ldrb w1, [x1]`;
  const run = await ann.tap(await handIn(ann, "string_length", source), "Debug");
  const { x0 } = registersOf(run);
  expect([x0, callersOf(run)[0]]).toEqual([expect.stringMatching(/^7f\w{8}$/), "string_length"]);
  expect((await ann.tap(run, "Show the stack")).text).toMatch(new RegExp(`sp\\+16 +0*${x0}\n`));
  expect((await answer(ann, run, "Look at memory", `0x${x0}`)).text).toMatch(/^00 +\.$/m);
  expect(placeOf(await answer(ann, run, "Run back to the last write", "sp+16"))).toBe(
    "string_length",
  );
});

test.each([
  [Buffer.from("@ caf\xe9\nnop", "latin1"), /Save the source as UTF-8/],
  [Buffer.from("{\\rtf1\\ansi nop}"), /RTF.* plain text in UTF-8/],
])("source %# is refused by /lab and by /asm", async (bytes, cause) => {
  const { ann } = await labBot();
  expectRefusal(await handIn(ann, "add_three", bytes), cause);
  expectRefusal(await asmFile(ann, "main.s", bytes), cause);
});
