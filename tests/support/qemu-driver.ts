/** Runs an exercise's reference under qemu, called from C, to check the judge by something that shares no code with it. */

import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { architectureNamed } from "../../src/emulator/arch/index.js";
import { folderWith } from "./scratch.js";

/** One `case` of the driver's switch. It prints the result and each buffer that may change on stderr. */
function callIn(manifest, values) {
  const [before, passed, after] = [[], [], []];
  for (const { name, type, size, of, changes } of manifest.arguments) {
    const items =
      type === "output"
        ? Array(size).fill(255)
        : type === "string"
          ? [...Buffer.from(values[name]), 0]
          : values[name];
    if (!Array.isArray(items)) {
      passed.push(type === "length" ? values[of].length : `${Number(items) >>> 0}u`);
      continue;
    }
    before.push(
      `static ${type === "ints" ? "int" : "unsigned char"} ${name}_[] = {${[...items, 0]}};`,
    );
    passed.push(`${name}_`);
    if (changes || type === "output")
      after.push(
        `fputs(",[", stderr); for (int i = 0; i < ${items.length}; i++) fprintf(stderr, i ? ",%d" : "%d", ${name}_[i]); fputs("]", stderr);`,
      );
  }
  return `{ ${before.join(" ")} fprintf(stderr, "[%d", solution(${passed})); ${after.join(" ")} fputs("]", stderr); return 0; }`;
}

/** For each case: its output, its result or exit status, and the buffers that may change. */
export function underQemu({ manifest, files }, architecture, cases) {
  const { triplet } = architectureNamed(architecture);
  const sources = {
    "solution.s": files[`${architecture}.s`],
    "supplied.s": files[`supplied-${architecture}.s`] ?? "",
    "driver.c": manifest.function
      ? `#include <stdio.h>\n#include <stdlib.h>\nint solution() __asm__("${manifest.function}");
         int main(int argc, char **argv) { switch (atoi(argv[1])) {
         ${cases.map((values, index) => `case ${index}: ${callIn(manifest, values)}`).join("\n")} } }`
      : "",
  };
  const cwd = folderWith(sources);
  const flags = [
    ...(architecture === "arm" ? ["-march=armv8-a+simd", "-marm"] : []),
    ...(/^_start:/m.test(sources["solution.s"]) ? ["-nostdlib"] : []),
  ];
  execFileSync(
    `${triplet}-gcc`,
    ["-static", "-Wa,--noexecstack", ...flags, ...Object.keys(sources)],
    { cwd },
  );
  return cases.map((values, index) => {
    for (const name of Object.keys(values).filter((key) => key.includes(".")))
      writeFileSync(join(cwd, name), values[name]);
    const run = spawnSync(`qemu-${architecture}`, ["./a.out", `${index}`], {
      cwd,
      input: values.input ?? "",
      encoding: "utf8",
    });
    const [result, ...buffers] = manifest.function ? JSON.parse(run.stderr) : [run.status];
    return {
      output: run.stdout.replace(/ +$/gm, "").trimEnd(),
      result: manifest.result && result,
      buffers,
    };
  });
}
