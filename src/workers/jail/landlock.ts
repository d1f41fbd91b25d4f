/**
 * `node landlock.js <cell as JSON> <command>...` locks itself in, and becomes the command. Landlock
 * binds only the calling thread, and `execv` ends all the others.
 */

import { openSync, statSync } from "node:fs";
import koffi from "koffi";
import type { Cell } from "./jail.js";
import { INSTRUCTION_BYTES, seccompFilter } from "./seccomp.js";

const CALL = { CREATE_RULESET: 444, ADD_RULE: 445, RESTRICT_SELF: 446 } as const;
const ACCESS = { EXECUTE: 1, WRITE_FILE: 2, READ_FILE: 4, READ_DIR: 8 } as const;
/** How many kinds of access to files there are, by Landlock's version. */
const ACCESS_BITS = [0, 13, 14, 15, 15, 16];
/** From version 6, signals and abstract sockets can be kept inside too. */
const SCOPES = { since: 6, all: 3n } as const;
const [ASK_VERSION, RULE_PATH_BENEATH] = [1, 1];
const PR = { SET_SECCOMP: 22, SET_NO_NEW_PRIVS: 38 } as const;
const [SECCOMP_MODE_FILTER, F_SETFD] = [2, 2];

const libc = koffi.load("libc.so.6");
const bind = (prototype: string): ((...args: unknown[]) => number) => {
  const call = libc.func(prototype);
  return (...args: unknown[]): number => {
    const result = Number(call(...args));
    if (result < 0) throw new Error(`${prototype} failed with errno ${koffi.errno()}.`);
    return result;
  };
};
const createRuleset = bind("long syscall(long, void *, long, long)");
const changeRuleset = bind("long syscall(long, long, long, void *, long)");
koffi.struct("sock_fprog", { length: "uint16_t", filter: "void *" });
const prctl = bind("int prctl(int, long, sock_fprog *, long, long)");
const fcntl = bind("int fcntl(int, int, long)");
const execv = bind("int execv(const char *, const char **)");

function restrictFiles({ readable, writable }: Cell): void {
  const version = createRuleset(CALL.CREATE_RULESET, null, 0, ASK_VERSION);
  const everything = 2 ** (ACCESS_BITS.at(Math.min(version, ACCESS_BITS.length - 1)) ?? 0) - 1;
  const scopes = version >= SCOPES.since ? SCOPES.all : 0n;
  const handled = BigUint64Array.of(BigInt(everything), 0n, scopes);
  const ruleset = createRuleset(CALL.CREATE_RULESET, handled, handled.byteLength, 0);
  const allow = (path: string, access: number): void => {
    const rule = Uint32Array.of(access, 0, openSync(path, "r"));
    changeRuleset(CALL.ADD_RULE, ruleset, RULE_PATH_BENEATH, rule, 0);
  };
  const reading = ACCESS.EXECUTE | ACCESS.READ_FILE;
  for (const path of readable)
    allow(path, reading | (statSync(path).isDirectory() ? ACCESS.READ_DIR : 0));
  allow("/dev/null", ACCESS.READ_FILE | ACCESS.WRITE_FILE);
  allow(writable, everything & ~ACCESS.EXECUTE);
  changeRuleset(CALL.RESTRICT_SELF, ruleset, 0, null, 0);
}

const [json = "", ...command] = process.argv.slice(2);
const cell: Cell = JSON.parse(json);
prctl(PR.SET_NO_NEW_PRIVS, 1, null, 0, 0);
restrictFiles(cell);
const filter = seccompFilter(cell.isWorker);
const length = filter.length / INSTRUCTION_BYTES;
prctl(PR.SET_SECCOMP, SECCOMP_MODE_FILTER, { length, filter }, 0, 0);
// Node has marked the standard streams to be closed by an exec.
for (const stream of [0, 1, 2]) fcntl(stream, F_SETFD, 0);
execv(command[0], [...command, null]);
