/** What a process loads before it can do anything. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ONLY_FOR_JOBS = ["fast-check", "@xterm/headless", "yauzl"];

/** A bundled module runs when it is first imported, so `import()` and `import type` load nothing yet. */
function loadedWith(entry) {
  const loaded = new Set([entry]);
  for (const file of loaded) {
    if (!file.startsWith("src/")) continue;
    const imports = /^(?:im|ex)port (?!type )(?:[^;=(]* from )?"(.*)";$/gm;
    for (const [, path] of readFileSync(file, "utf8").matchAll(imports))
      loaded.add(path.startsWith(".") ? join(file, "..", path.replace(/js$/, "ts")) : path);
  }
  return [...loaded];
}

test.each(["src/cli/worker.ts", "src/cli/commands/bot.ts"])(
  "%s starts without the libraries that only jobs use",
  (entry) => {
    const loaded = loadedWith(entry);
    expect(loaded).toContain("zod");
    expect(loaded.filter((name) => ONLY_FOR_JOBS.includes(name))).toEqual([]);
  },
);

test("the bundle loads no package that its command does not use", () => {
  const script = `import { createRequire } from "node:module";
    process.on("exit", () => console.log(Object.keys(createRequire("/").cache).join()));`;
  const printed = execFileSync(
    process.execPath,
    [
      `--import=data:text/javascript,${encodeURIComponent(script)}`,
      "dist/cli/main.js",
      "play",
      "mastermind",
      "--code",
      "RRRR",
    ],
    { input: "RRRR\n", encoding: "utf8" },
  );
  expect(printed).toContain("node_modules/dotenv/");
  for (const name of [...ONLY_FOR_JOBS, "discord.js", "pino", "keyv", "libsql", "pidusage"])
    expect(printed).not.toContain(`node_modules/${name}/`);
});
