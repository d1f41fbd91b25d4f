/** What a checkout installs, and what it must keep to itself. */
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/scratch.js";

test("a backup or a token in deploy/ stays out of git, the tarball and the image", () => {
  const secrets = ["deploy/backup.sqlite", "deploy/backup.sqlite-wal", "deploy/.env"];
  const copied = [".gitignore", "deploy/.npmignore", "deploy/Dockerfile"];
  const { name, version, files } = JSON.parse(readFileSync("package.json", "utf8"));
  const cwd = folderWith({
    "package.json": JSON.stringify({ name, version, files }),
    ...Object.fromEntries(copied.map((path) => [path, readFileSync(path)])),
    ...Object.fromEntries(secrets.map((path) => [path, "secret"])),
  });
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
  run("git", "init", "--quiet");
  expect(run("git", "check-ignore", ...secrets)).toBe(`${secrets.join("\n")}\n`);
  const [packed] = Object.values(
    JSON.parse(run("npm", "pack", "--dry-run", "--json", "--offline")),
  );
  expect(packed.files.map(({ path }) => path)).toEqual(["deploy/Dockerfile", "package.json"]);
  // Unlike git's, Docker's patterns match only at the root unless they say otherwise.
  expect(readFileSync(".dockerignore", "utf8").split("\n")).toEqual(
    expect.arrayContaining(["**/*.sqlite*", "**/.env"]),
  );
});

/** Runs the script on a host whose only programs are these, and returns what it had apt change. */
function install(need, { engines, apt = "has it", hasLists = true }) {
  const cwd = folderWith({
    changes: "",
    lists: hasLists ? "main\n" : "",
    id: "#!/bin/sh\necho 0",
    env: '#!/bin/sh\nexec /usr/bin/env "$@"',
    node: `#!/bin/sh\nfor name in ${engines}; do case $3 in *"'$name'"* | *"'auto'"*) exit 0;; esac; done; exit 1`,
    ...(apt !== "is absent" && {
      "apt-get": `#!/bin/sh
        case $* in
          indextargets) /bin/cat lists ;;
          update*) echo update >>changes; echo main >lists ;;
          *--simulate*) [ -s lists ] && [ "${apt}" != "lacks it" ] ;;
          *) for last; do :; done; [ "${apt}" = "has it" ] && echo "$last" >>changes ;;
        esac`,
    }),
  });
  const { status, stderr } = spawnSync("/bin/sh", [resolve("scripts/install.sh"), need], {
    cwd,
    env: { PATH: cwd },
    encoding: "utf8",
  });
  return { status, stderr, changes: readFileSync(`${cwd}/changes`, "utf8") };
}

test.each([true, false])(
  "make run installs the native engine though wasm loads, when apt's having lists is %s",
  (hasLists) => {
    expect(install("engine", { engines: "wasm", hasLists })).toEqual({
      status: 0,
      stderr: "",
      changes: "update\nlibunicorn2\n",
    });
  },
);

test("it installs nothing where the native engine loads", () => {
  expect(install("engine", { engines: "native" })).toEqual({ status: 0, stderr: "", changes: "" });
});

test.each(["lacks it", "is absent", "fails"])(
  "where apt %s, it names conda-forge, and goes on only with wasm",
  (apt) => {
    const advised = {
      stderr: expect.stringMatching(/Ubuntu 22\.04.*conda-forge unicorn/s),
      changes: apt === "fails" ? "update\n" : "",
    };
    expect(install("engine", { engines: "wasm", apt })).toEqual({ status: 0, ...advised });
    expect(install("engine", { engines: "", apt })).toEqual({ status: 1, ...advised });
    expect(install("unicorn", { engines: "wasm", apt })).toEqual({ status: 1, ...advised });
  },
);
