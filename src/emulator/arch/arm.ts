import { range } from "es-toolkit/math";
import { invert } from "es-toolkit/object";
import { PAGE } from "../layout.js";
import { PROT, type Unicorn } from "../unicorn.js";
import { type Architecture, asCode, FLOAT_REGISTERS } from "./architecture.js";
import { armFlow } from "./flow.js";
import {
  advanced,
  asLastOfBlock,
  halfwordAt,
  holds,
  isInItBlock,
  isIt,
  itStateOf,
  restOfBranchingBlock,
  thumbSize,
  withItState,
} from "./thumb.js";

export const REG = {
  CPSR: 3,
  FPEXC: 4,
  FPSCR: 6,
  LR: 10,
  PC: 11,
  SP: 12,
  D0: 14,
  R0: 66,
  R7: 73,
  TPIDRURO: 113,
} as const;

/** Stored processes depend on this order. CPSR is first because it selects the banked SP and LR. */
const SAVED = [
  REG.CPSR,
  ...range(REG.R0, REG.R0 + 13),
  REG.SP,
  REG.LR,
  REG.PC,
  REG.FPSCR,
  REG.TPIDRURO,
];
const CPSR = { MODE: 0x1f, USER_MODE: 0x10, THUMB: 0x20 } as const;
const FPEXC_ENABLE = 0x4000_0000;
const HWCAP = { HALF: 2, THUMB: 4, FAST_MULT: 16, VFP: 64, EDSP: 128, VFPv3: 8192, TLS: 32768 };
const OABI_BASE = 0x90_0000;

const HELPER_PAGE = 0xffff_0000;
const BX_LR = 0xe12f_ff1e;
/** Linux's user helpers, which a libc for ARMv6 calls. With one thread, plain code is atomic. */
const HELPERS: Readonly<Record<number, readonly number[]>> = {
  // Not Linux's: a clrex, for clearMonitor
  0: [0xf57f_f01f, BX_LR],
  // memory_barrier
  4000: [BX_LR],
  // cmpxchg: ldr r3, [r2]; subs r0, r3, r0; streq r1, [r2]; rsbs r0, r0, #0
  4032: [0xe592_3000, 0xe053_0000, 0x0582_1000, 0xe270_0000, BX_LR],
  // get_tls: mrc p15, 0, r0, c13, c0, 3
  4064: [0xee1d_0f70, BX_LR],
  // How many there are
  4092: [3],
};

// biome-ignore format: a table
const CALLS = invert({
  exit: 1, fork: 2, read: 3, write: 4, open: 5, close: 6, creat: 8, unlink: 10, execve: 11,
  time: 13, lseek: 19, getpid: 20, access: 33, kill: 37, rename: 38, mkdir: 39, dup: 41, times: 43,
  brk: 45, ioctl: 54, fcntl: 55, dup2: 63, gettimeofday: 78, readlink: 85, munmap: 91,
  ftruncate: 93, wait4: 114, fsync: 118, clone: 120, uname: 122, mprotect: 125, _llseek: 140,
  _newselect: 142, readv: 145, writev: 146, fdatasync: 148, nanosleep: 162, mremap: 163,
  poll: 168, rt_sigaction: 174, rt_sigprocmask: 175, getcwd: 183, ugetrlimit: 191, mmap2: 192,
  ftruncate64: 194, stat64: 195, lstat64: 196, fstat64: 197, getuid32: 199, geteuid32: 201,
  fcntl64: 221, gettid: 224, futex: 240, exit_group: 248, set_tid_address: 256,
  clock_gettime: 263, clock_nanosleep: 265, tgkill: 268, socket: 281, openat: 322, mkdirat: 323,
  fstatat64: 327, unlinkat: 328, renameat: 329, faccessat: 334, pselect6: 335, ppoll: 336,
  set_robust_list: 338, dup3: 358, getrandom: 384, statx: 397, rseq: 398, clock_gettime64: 403,
  clock_nanosleep_time64: 407, pselect6_time64: 413, ppoll_time64: 414, futex_time64: 422,
  set_tls: 0xf0005,
});

const read = (cpu: Unicorn, register: number): number => cpu.reg_read_i32(register) >>> 0;
const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);
const thumbBit = (cpsr: number): number => (cpsr & CPSR.THUMB ? 1 : 0);

export const arm: Architecture = {
  name: "arm",
  machine: "armv7l",
  triplet: "arm-linux-gnueabihf",
  debian: "armhf",
  elfMachine: 40,
  unicornArch: 1,
  unicornModel: 33,
  wordSize: 4,
  capabilities: Object.values(HWCAP).reduce((all, bit) => all | bit),
  stat: { bytes: 104, ino: 96 },
  calls: CALLS,
  calleeSaved: range(4, 12).map((index) => `r${index}`),
  argumentRegisters: 4,

  prepare(cpu) {
    cpu.reg_write_i32(REG.FPEXC, FPEXC_ENABLE);
    const page = Buffer.alloc(PAGE);
    for (const [offset, code] of Object.entries(HELPERS)) page.set(asCode(code), Number(offset));
    cpu.mem_map(HELPER_PAGE, PAGE, PROT.READ | PROT.EXEC);
    cpu.mem_write(HELPER_PAGE, page);
  },

  initialRegisters(entry, sp, lr = 0) {
    const values: Record<number, number> = {
      [REG.CPSR]: CPSR.USER_MODE | (entry & 1 ? CPSR.THUMB : 0),
      [REG.SP]: sp,
      [REG.LR]: lr,
      [REG.PC]: entry & ~1,
    };
    return {
      narrow: SAVED.map((register) => values[register] ?? 0),
      wide: new Uint8Array(8 * FLOAT_REGISTERS),
    };
  },

  saveRegisters(cpu) {
    const wide = Buffer.allocUnsafe(8 * FLOAT_REGISTERS);
    const vfp = viewOf(wide);
    for (let index = 0; index < FLOAT_REGISTERS; index++)
      vfp.setBigInt64(8 * index, cpu.reg_read_i64(REG.D0 + index), true);
    return { narrow: SAVED.map((register) => cpu.reg_read_i32(register)), wide };
  },

  loadRegisters(cpu, { narrow, wide }) {
    const [cpsr = 0] = narrow;
    narrow.forEach((value, index) => {
      const register = SAVED[index] as number;
      if (register === REG.CPSR) cpu.reg_write_i32(register, (cpsr & ~CPSR.MODE) | CPSR.USER_MODE);
      else cpu.reg_write_i32(register, register === REG.PC ? value | thumbBit(cpsr) : value);
    });
    const vfp = viewOf(wide);
    for (let index = 0; index < FLOAT_REGISTERS; index++)
      cpu.reg_write_i64(REG.D0 + index, vfp.getBigInt64(8 * index, true));
  },

  resumeAddress: (cpu) => (read(cpu, REG.PC) | thumbBit(read(cpu, REG.CPSR))) >>> 0,

  // The number is in r7, or, in the older convention that courses still teach, in the instruction.
  callNumber(cpu) {
    const r7 = read(cpu, REG.R7);
    if (read(cpu, REG.CPSR) & CPSR.THUMB) return r7;
    const immediate = Buffer.from(cpu.mem_read(read(cpu, REG.PC) - 4, 3)).readUIntLE(0, 3);
    if (immediate >= OABI_BASE) return immediate - OABI_BASE;
    if (immediate === 0 || r7 in CALLS) return r7;
    return { kind: "simulator-call", number: immediate };
  },

  argument: (cpu, index) => BigInt(cpu.reg_read_i32(REG.R0 + index)),
  setResult: (cpu, result) => cpu.reg_write_i32(REG.R0, result),

  repeatCall(cpu) {
    const next = arm.resumeAddress(cpu);
    cpu.reg_write_i32(REG.PC, next - (next & 1 ? 2 : 4));
  },

  named: {
    ...Object.fromEntries(range(13).map((index) => [`r${index}`, REG.R0 + index])),
    ...{ sp: REG.SP, lr: REG.LR, pc: REG.PC, cpsr: REG.CPSR },
  },

  inspect(cpu) {
    return new Map(
      Object.entries(arm.named).map(([name, register]) => [name, BigInt(read(cpu, register))]),
    );
  },

  float: (cpu, index) => BigInt.asUintN(64, cpu.reg_read_i64(REG.D0 + index)),
  setFloat: (cpu, index, bits) => cpu.reg_write_i64(REG.D0 + index, bits),
  flags: (cpu) => read(cpu, REG.CPSR) >>> 28,
  setFlags: (cpu, flags) =>
    cpu.reg_write_i32(REG.CPSR, (read(cpu, REG.CPSR) & 0x0fff_ffff) | (flags << 28)),
  stackPointer: (cpu) => read(cpu, REG.SP),
  setStackPointer: (cpu, address) => cpu.reg_write_i32(REG.SP, address),

  clearMonitor(cpu) {
    const resumeAt = arm.resumeAddress(cpu);
    cpu.emu_start(HELPER_PAGE, 0, 0, 1);
    cpu.reg_write_i32(REG.PC, resumeAt);
  },

  isInBlock: (cpu) => isInItBlock(itStateOf(read(cpu, REG.CPSR))),

  // Unicorn 2.0 has run the whole block, but leaves pc at the last instruction that it did not skip.
  leaveBlock(cpu) {
    const [cpsr, pc] = [read(cpu, REG.CPSR), read(cpu, REG.PC)];
    const rest =
      cpsr & CPSR.THUMB && !isInItBlock(itStateOf(cpsr)) && restOfBranchingBlock(cpu, pc);
    if (!rest) return;
    const [, ...skipped] = rest.conditions;
    if (skipped.length === 0) cpu.emu_start(pc + 1, 0, 0, 1);
    else if (!skipped.some((each) => holds(each, cpsr))) cpu.reg_write_i32(REG.PC, rest.end + 1);
  },

  stepAlone(cpu, runOne) {
    const [cpsr, pc] = [read(cpu, REG.CPSR), read(cpu, REG.PC)];
    const state = itStateOf(cpsr);
    const halfword = cpsr & CPSR.THUMB ? halfwordAt(cpu, pc) : 0;
    const setState = (next: number): void =>
      cpu.reg_write_i32(REG.CPSR, withItState(read(cpu, REG.CPSR), next));
    const passOver = (next: number): void => {
      setState(next);
      cpu.reg_write_i32(REG.PC, pc + thumbSize(halfword) + 1);
    };
    if (!isInItBlock(state)) {
      if (isIt(halfword)) passOver(halfword & 0xff);
      else runOne();
      return true;
    }
    if (!holds(state >> 4, cpsr)) {
      passOver(advanced(state));
      return false;
    }
    setState(asLastOfBlock(state));
    if (runOne()) setState(advanced(state));
    return true;
  },

  flowOf: armFlow,

  // add ip, pc, #offset
  beginsStub: (instruction) => instruction >>> 12 === 0xe28fc,
};
