import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

const codeOf = (index) =>
  [...createHash("sha256").update(String(index)).digest().subarray(0, 5)]
    .map((byte) => "RGBYWPOC"[byte % 8])
    .join("");

/**
 * How many guesses each of a seeded sample of codes takes when every hint is followed: Infinity
 * for a loss. It runs under qemu-arm, which gives these hints many times faster than Unicorn.
 */
export async function followSuperHints(games) {
  // A hint follows from the scores so far, so each is asked for once.
  const hints = new Map();
  const taken = [];
  for (let index = 0; index < games; index++) {
    const game = spawn("qemu-arm", ["asm/bin/super-mastermind", "--code", codeOf(index)]);
    const lines = createInterface({ input: game.stdout })[Symbol.asyncIterator]();
    const answerTo = async (line?) => {
      if (line) game.stdin.write(`${line}\n`);
      let text = "";
      for (
        let next = await lines.next();
        !next.done && next.value !== "Your guess?";
        next = await lines.next()
      )
        text += `${next.value}\n`;
      return text;
    };
    let seen = await answerTo();
    while (!/broke the code|Out of guesses/.test(seen)) {
      if (!hints.has(seen)) hints.set(seen, /Try (.*)\./.exec(await answerTo("?"))[1]);
      seen += await answerTo(hints.get(seen));
    }
    taken.push(Number(/broke the code in (\d+)/.exec(seen)?.[1] ?? Number.POSITIVE_INFINITY));
  }
  return taken;
}
