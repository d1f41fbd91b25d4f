/** A seccomp filter, which makes some system calls fail. */

import { constants } from "node:fs";

/** A number for each of x86-64, arm64 and 32-bit ARM, or null where the host lacks the call. */
type Numbers = readonly (number | null)[];
const HOST = ["x64", "arm64", "arm"].indexOf(process.arch);
const AUDIT_ARCH = [0xc000_003e, 0xc000_00b7, 0x4000_0028];

/** Sockets, and the changes to a file that Landlock does not see. */
const OUTSIDE = {
  socket: [41, 198, 281],
  connect: [42, 203, 283],
  chmod: [90, null, 15],
  fchmod: [91, 52, 94],
  fchmodat: [268, 53, 333],
  chown: [92, null, 182],
  fchown: [93, 55, 95],
  lchown: [94, null, 16],
  fchownat: [260, 54, 325],
  chown32: [null, null, 212],
  fchown32: [null, null, 207],
  lchown32: [null, null, 198],
  setxattr: [188, 5, 226],
  lsetxattr: [189, 6, 227],
  fsetxattr: [190, 7, 228],
  removexattr: [197, 14, 235],
  lremovexattr: [198, 15, 236],
  fremovexattr: [199, 16, 237],
  utime: [132, null, null],
  utimes: [235, null, 269],
  futimesat: [261, null, 326],
  utimensat: [280, 88, 348],
  utimensat_time64: [null, null, 412],
  truncate: [76, 45, 92],
  truncate64: [null, null, 193],
  open_by_handle_at: [304, 265, 371],
};
/** The same kind, with one number on every host. A filter cannot read `openat2`'s flags. */
const NEWER_OUTSIDE = {
  io_uring_setup: 425,
  openat2: 437,
  fchmodat2: 452,
  setxattrat: 463,
  removexattrat: 466,
  file_setattr: 469,
};
const FORKS = { clone: [56, 220, 120], fork: [57, null, 2], vfork: [58, null, 190] };
const CLONE3 = 435;
/** These fail only with some arguments. */
const CHECKED = { open: [2, null, 5], openat: [257, 56, 322], ioctl: [16, 29, 54] };
export const CALLS: Record<string, Numbers> = { ...OUTSIDE, ...FORKS, ...CHECKED };
/** From here up are x86-64's second set of numbers for the same calls. */
const X32_CALLS = 0x4000_0000;

const O_ACCMODE = 3;
/** Before Linux 6.2, Landlock lets `O_TRUNC` empty a file that is not opened for writing. */
const TRUNCATING = {
  mask: constants.O_TRUNC | O_ACCMODE,
  values: [constants.O_TRUNC | constants.O_RDONLY, constants.O_TRUNC | O_ACCMODE],
};
/** FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR, without the size bits that differ by host. */
const SETTING_ATTRIBUTES = { mask: 0xffff, values: [0x6602, 0x5820] };
const BAD_ARGUMENTS = [
  { call: CHECKED.open, argument: 1, ...TRUNCATING },
  { call: CHECKED.openat, argument: 2, ...TRUNCATING },
  { call: CHECKED.ioctl, argument: 1, ...SETTING_ATTRIBUTES },
];

const BPF = { LOAD: 0x20, AND: 0x54, IF_EQUAL: 0x15, IF_AT_LEAST: 0x35, RETURN: 0x06 } as const;
/** Offsets in `seccomp_data`. An argument has 8 bytes, the low ones first. */
const DATA = { NUMBER: 0, ARCH: 4, ARGUMENTS: 16 } as const;
export const INSTRUCTION_BYTES = 8;

export const hasSeccomp = process.platform === "linux" && HOST >= 0;

function instruction(code: number, value: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}

const ALLOW = instruction(BPF.RETURN, 0x7fff_0000);
const FAIL_WITH_EPERM = instruction(BPF.RETURN, 0x0005_0001);

const failIfEqual = (value: number): Buffer[] => [
  instruction(BPF.IF_EQUAL, value, 0, 1),
  FAIL_WITH_EPERM,
];

const onThisHost = (calls: readonly Numbers[]): number[] =>
  calls.flatMap((numbers) => numbers[HOST] ?? []);

function checkArgument({ call, argument, mask, values }: (typeof BAD_ARGUMENTS)[number]): Buffer[] {
  const check = [
    instruction(BPF.LOAD, DATA.ARGUMENTS + 8 * argument),
    instruction(BPF.AND, mask),
    ...values.flatMap(failIfEqual),
    ALLOW,
  ];
  return onThisHost([call]).flatMap((number) => [
    instruction(BPF.IF_EQUAL, number, 0, check.length),
    ...check,
  ]);
}

export function seccompFilter(mayFork: boolean): Buffer {
  const forbidden = [
    ...onThisHost(Object.values(OUTSIDE)),
    ...Object.values(NEWER_OUTSIDE),
    ...(mayFork ? [] : [...onThisHost(Object.values(FORKS)), CLONE3]),
  ];
  return Buffer.concat([
    instruction(BPF.LOAD, DATA.ARCH),
    instruction(BPF.IF_EQUAL, AUDIT_ARCH[HOST] ?? 0, 1),
    FAIL_WITH_EPERM,
    instruction(BPF.LOAD, DATA.NUMBER),
    instruction(BPF.IF_AT_LEAST, X32_CALLS, 0, 1),
    FAIL_WITH_EPERM,
    ...forbidden.flatMap(failIfEqual),
    ...BAD_ARGUMENTS.flatMap(checkArgument),
    ALLOW,
  ]);
}
