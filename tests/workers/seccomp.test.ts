import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { NODE, startJailed } from "../../src/workers/jail/jail.js";
import { CALLS } from "../../src/workers/jail/seccomp.js";
import { emulator } from "../support/engines.js";
import { provenConfinement } from "../support/jail.js";
import { folderWith } from "../support/scratch.js";

const { jail, readable } = await provenConfinement(emulator.engine, undefined, [
  { kind: "Landlock" },
]);

/** Prints the error's code, or "done", for each change to the files that it is given. */
const CHANGING = `const fs = require("node:fs"), koffi = require("${process.cwd()}/node_modules/koffi");
  const [hidden, shown, own] = process.argv.slice(1), libc = koffi.load("libc.so.6");
  const c = (prototype, ...args) => {
    if (libc.func(prototype)(...args) < 0) throw { code: require("node:util").getSystemErrorName(-koffi.errno()) };
  };
  const fd = fs.openSync(shown), ids = [process.getuid(), process.getgid()], { O_TRUNC } = fs.constants;
  const changes = {
    chmod: () => fs.chmodSync(hidden, 0o600),
    fchmod: () => fs.fchmodSync(fd, 0o600),
    chown: () => fs.chownSync(hidden, ...ids),
    lchown: () => fs.lchownSync(hidden, ...ids),
    fchown: () => fs.fchownSync(fd, ...ids),
    fchownat: () => c("int fchownat(int, str, int, int, int)", -100, hidden, ...ids, 0),
    utimes: () => fs.utimesSync(hidden, 1, 1),
    setxattr: () => c("int setxattr(str, str, str, size_t, int)", hidden, "user.a", "b", 1, 0),
    lsetxattr: () => c("int lsetxattr(str, str, str, size_t, int)", hidden, "user.a", "b", 1, 0),
    fsetxattr: () => c("int fsetxattr(int, str, str, size_t, int)", fd, "user.a", "b", 1, 0),
    removexattr: () => c("int removexattr(str, str)", hidden, "user.a"),
    chattr: () => c("int ioctl(int, ulong, void *)", fd, 0x40006602 | (koffi.sizeof("long") << 16), BigUint64Array.of(0x80040n)),
    truncate: () => c("int truncate(str, long)", hidden, 0),
    // A new Landlock would refuse these itself, except in the process's own folder.
    "O_TRUNC to read": () => fs.openSync(own, O_TRUNC),
    "O_TRUNC to neither read nor write": () => fs.openSync(own, O_TRUNC | 3),
    openat2: () => c("long syscall(long, long, str, void *, long)", 437, -100, own, BigUint64Array.of(BigInt(O_TRUNC), 0n, 0n), 24),
    "O_TRUNC to write": () => fs.writeFileSync("made", "x"),
  };
  console.log(JSON.stringify(Object.entries(changes).map(([name, change]) => {
    try { change(); return [name, "done"]; } catch ({ code }) { return [name, code]; }
  })));`;

test.runIf(jail)("the filter stops the changes to a file that Landlock does not see", async () => {
  const [outside, cwd] = [
    folderWith({ hidden: "tweet", shown: "tweet" }),
    folderWith({ own: "tweet" }),
  ];
  const canaries = [`${outside}/hidden`, `${outside}/shown`, `${cwd}/own`];
  const states = () =>
    canaries.map((path) => [readFileSync(path, "utf8"), statSync(path, { bigint: true }).ctimeNs]);
  const before = states();
  const cell = { readable: [...readable, canaries[1]], writable: cwd, cwd, isWorker: true };
  const { child } = startJailed(jail, cell, [...NODE, "-e", CHANGING, ...canaries]);
  const results = JSON.parse(await text(child.stdout));
  expect(results.filter(([, code]) => code !== "EPERM")).toEqual([["O_TRUNC to write", "done"]]);
  expect(states()).toEqual(before);
});

test.each([
  ["aarch64-linux-gnu", 1],
  ["arm-linux-gnueabihf", 2],
])("the filter's numbers for %s are those of Linux's headers", (triplet, column) => {
  const names = Object.keys(CALLS);
  const input = `#include <asm/unistd.h>\n${names.map((name) => `__NR_${name}`).join("\n")}`;
  const lines = execFileSync(`${triplet}-gcc`, ["-E", "-P", "-"], { input, encoding: "utf8" });
  // ARM's read "(0 + 5)", and a call that the host lacks stays a name.
  const numbers = lines
    .trim()
    .split("\n")
    .map((line) => (line.includes("__NR_") ? null : Number(/(\d+)\)?$/.exec(line)[1])));
  expect(names.map((name) => CALLS[name][column])).toEqual(numbers);
});
