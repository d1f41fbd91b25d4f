/** What a process loads before it can do anything. It reads dist, which has no imports of types. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ONLY_FOR_JOBS = ["fast-check", "@xterm/headless", "yauzl"];

function loadedWith(entry) {
  const loaded = new Set([entry]);
  for (const file of loaded) {
    if (!file.startsWith("dist/")) continue;
    for (const [, path] of readFileSync(file, "utf8").matchAll(/^(?:im|ex)port .* from "(.*)";$/gm))
      loaded.add(path.startsWith(".") ? join(file, "..", path) : path);
  }
  return [...loaded];
}

test.each(["dist/cli/worker.js", "dist/cli/commands/bot.js"])(
  "%s starts without the libraries that only jobs use",
  (entry) => {
    const loaded = loadedWith(entry);
    expect(loaded).toContain("zod");
    expect(loaded.filter((name) => ONLY_FOR_JOBS.includes(name))).toEqual([]);
  },
);
