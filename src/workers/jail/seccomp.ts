/** A seccomp filter, which makes some system calls fail. */

/** Each host's AUDIT_ARCH, and its numbers for the calls. */
const HOSTS: Partial<
  Record<NodeJS.Architecture, { audit: number; outside: number[]; forks: number[] }>
> = {
  // socket, connect, chmod, fchmodat and truncate; then clone, fork and vfork.
  x64: { audit: 0xc000_003e, outside: [41, 42, 90, 268, 76], forks: [56, 57, 58] },
  arm64: { audit: 0xc000_00b7, outside: [198, 203, 53, 45], forks: [220] },
  arm: { audit: 0x4000_0028, outside: [281, 283, 15, 333, 92, 193], forks: [120, 2, 190] },
};
/** These have one number on every host. */
const [IO_URING_SETUP, CLONE3, FCHMODAT2] = [425, 435, 452];
/** From here up are x86-64's second set of numbers for the same calls. */
const X32_CALLS = 0x4000_0000;

const BPF = { LOAD: 0x20, IF_EQUAL: 0x15, IF_AT_LEAST: 0x35, RETURN: 0x06 } as const;
const DATA = { NUMBER: 0, ARCH: 4 } as const;
const [ALLOW, FAIL_WITH_EPERM] = [0x7fff_0000, 0x0005_0001];
export const INSTRUCTION_BYTES = 8;

export const hasSeccomp = process.platform === "linux" && process.arch in HOSTS;

function instruction(code: number, value: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}

/** It forbids sockets, and the changes to files that Landlock does not see. */
export function seccompFilter(mayFork: boolean): Buffer {
  const { audit = 0, outside = [], forks = [] } = HOSTS[process.arch] ?? {};
  const forbidden = [...outside, IO_URING_SETUP, FCHMODAT2, ...(mayFork ? [] : [...forks, CLONE3])];
  const fail = instruction(BPF.RETURN, FAIL_WITH_EPERM);
  return Buffer.concat([
    ...[instruction(BPF.LOAD, DATA.ARCH), instruction(BPF.IF_EQUAL, audit, 1), fail],
    ...[instruction(BPF.LOAD, DATA.NUMBER), instruction(BPF.IF_AT_LEAST, X32_CALLS, 0, 1), fail],
    ...forbidden.flatMap((call) => [instruction(BPF.IF_EQUAL, call, 0, 1), fail]),
    instruction(BPF.RETURN, ALLOW),
  ]);
}
