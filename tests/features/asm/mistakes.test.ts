import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asm, labBot } from "../../support/lab.js";

const MISTAKES = readFileSync("tests/fixtures/mistakes.txt", "utf8")
  .split(/^=== /m)
  .slice(1)
  .map((part) => {
    const [title, ...lines] = part.trim().split("\n");
    const after = (mark) =>
      lines.flatMap((line) => (line.startsWith(mark) ? line.slice(mark.length) : []));
    const source = lines.filter((line) => !line.startsWith("-")).join("\n");
    return { title, source, said: after("--> "), unsaid: after("-/-> ") };
  });

test.for(MISTAKES)("$title is explained", async ({ source, said, unsaid }) => {
  const { ann } = await labBot();
  const { text } = await asm(ann, source);
  for (const words of said) expect(text).toContain(words);
  for (const words of unsaid) expect(text).not.toContain(words);
});
