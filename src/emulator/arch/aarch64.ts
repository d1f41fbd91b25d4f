import { range } from "es-toolkit/math";
import { invert } from "es-toolkit/object";
import { PAGE } from "../layout.js";
import { PROT, type Unicorn } from "../unicorn.js";
import { type Architecture, asCode, FLOAT_REGISTERS } from "./architecture.js";
import { aarch64Flow } from "./flow.js";

export const REG = {
  X29: 1,
  X30: 2,
  NZCV: 3,
  SP: 4,
  Q0: 104,
  X0: 199,
  X8: 207,
  PC: 260,
  TPIDR_EL0: 262,
  FPCR: 291,
  FPSR: 292,
} as const;

/** Stored processes depend on this order: the general registers, and then the vectors. */
const NARROW = [REG.NZCV, REG.FPCR, REG.FPSR];
const GENERAL = [REG.PC, REG.SP, REG.TPIDR_EL0, ...range(REG.X0, REG.X0 + 29), REG.X29, REG.X30];
const WIDE = [
  ...GENERAL.map((register, index) => ({ register, at: 8 * index, size: 8 })),
  ...range(FLOAT_REGISTERS).map((index) => ({
    register: REG.Q0 + index,
    at: 8 * GENERAL.length + 16 * index,
    size: 16,
  })),
];
const WIDE_BYTES = 8 * GENERAL.length + 16 * FLOAT_REGISTERS;
const HWCAP = { FP: 1, ASIMD: 2 };

const BOOT_PAGE = 0xffff_0000;
/** Unicorn starts in kernel mode. This code enables what Linux enables, and drops to user mode. */
const BOOT = [
  0xd538_1000, // mrs x0, sctlr_el1
  0xb271_0000, // orr x0, x0, #UCT: the cache's sizes may be read
  0xb266_0000, // orr x0, x0, #UCI: and it may be cleaned
  0xd518_1000, // msr sctlr_el1, x0
  0xd2a0_0600, // mov x0, #FPEN
  0xd518_1040, // msr cpacr_el1, x0
  0xd518_401f, // msr spsr_el1, xzr
  0x1000_0060, // adr x0, the clrex
  0xd518_4020, // msr elr_el1, x0
  0xd69f_03e0, // eret
  0xd503_3f5f, // clrex
];
const CLREX_AT = BOOT_PAGE + 4 * (BOOT.length - 1);

// biome-ignore format: a table
const CALLS = invert({
  getcwd: 17, dup: 23, dup3: 24, fcntl: 25, ioctl: 29, mkdirat: 34, unlinkat: 35, renameat: 38,
  ftruncate: 46, faccessat: 48, openat: 56, close: 57, lseek: 62, read: 63, write: 64, readv: 65,
  writev: 66, pselect6: 72, ppoll: 73, readlinkat: 78, newfstatat: 79, fstat: 80, fsync: 82,
  fdatasync: 83, exit: 93, exit_group: 94, set_tid_address: 96, futex: 98, set_robust_list: 99,
  nanosleep: 101, clock_gettime: 113, clock_nanosleep: 115, kill: 129, tgkill: 131,
  rt_sigaction: 134, rt_sigprocmask: 135, times: 153, uname: 160, gettimeofday: 169, getpid: 172,
  getuid: 174, geteuid: 175, gettid: 178, socket: 198, brk: 214, munmap: 215, mremap: 216,
  clone: 220, execve: 221, mmap: 222, mprotect: 226, wait4: 260, prlimit64: 261, getrandom: 278,
  statx: 291, rseq: 293,
});

const read = (cpu: Unicorn, register: number): bigint =>
  BigInt.asUintN(64, cpu.reg_read_i64(register));

export const aarch64: Architecture = {
  name: "aarch64",
  machine: "aarch64",
  triplet: "aarch64-linux-gnu",
  debian: "arm64",
  elfMachine: 183,
  unicornArch: 2,
  unicornModel: 3,
  wordSize: 8,
  capabilities: HWCAP.FP | HWCAP.ASIMD,
  stat: { bytes: 128, ino: 8 },
  calls: CALLS,
  calleeSaved: range(19, 30).map((index) => `x${index}`),
  argumentRegisters: 8,

  prepare(cpu) {
    cpu.mem_map(BOOT_PAGE, PAGE, PROT.READ | PROT.EXEC);
    cpu.mem_write(BOOT_PAGE, asCode(BOOT));
    cpu.emu_start(BOOT_PAGE, BOOT_PAGE + 4 * BOOT.length, 0, BOOT.length);
  },

  initialRegisters(entry, sp, lr = 0) {
    const wide = Buffer.alloc(WIDE_BYTES);
    wide.writeUInt32LE(entry, 8 * GENERAL.indexOf(REG.PC));
    wide.writeBigUInt64LE(BigInt(sp), 8 * GENERAL.indexOf(REG.SP));
    wide.writeUInt32LE(lr, 8 * GENERAL.indexOf(REG.X30));
    return { narrow: NARROW.map(() => 0), wide };
  },

  saveRegisters: (cpu) => ({
    narrow: NARROW.map((register) => cpu.reg_read_i32(register)),
    wide: Buffer.concat(WIDE.map(({ register, size }) => cpu.reg_read(register, size))),
  }),

  loadRegisters(cpu, { narrow, wide }) {
    for (const [index, register] of NARROW.entries())
      cpu.reg_write_i32(register, narrow[index] ?? 0);
    for (const { register, at, size } of WIDE)
      cpu.reg_write(register, wide.subarray(at, at + size));
  },

  resumeAddress: (cpu) => Number(read(cpu, REG.PC)),
  callNumber: (cpu) => Number(BigInt.asUintN(32, read(cpu, REG.X8))),
  argument: (cpu, index) => cpu.reg_read_i64(REG.X0 + index),
  setResult: (cpu, result) => cpu.reg_write_i64(REG.X0, BigInt(result)),
  repeatCall: (cpu) => cpu.reg_write_i64(REG.PC, read(cpu, REG.PC) - 4n),

  named: {
    ...Object.fromEntries(range(29).map((index) => [`x${index}`, REG.X0 + index])),
    ...{ x29: REG.X29, sp: REG.SP, lr: REG.X30, pc: REG.PC },
  },

  inspect(cpu) {
    const values = Object.entries(aarch64.named).map(
      ([name, register]) => [name, read(cpu, register)] as const,
    );
    return new Map([...values, ["nzcv", BigInt(cpu.reg_read_i32(REG.NZCV) >>> 0)]]);
  },

  float: (cpu, index) => Buffer.from(cpu.reg_read(REG.Q0 + index, 16)).readBigUInt64LE(),
  setFloat: (cpu, index, bits) =>
    cpu.reg_write(REG.Q0 + index, new Uint8Array(BigInt64Array.of(bits, bits).buffer)),
  flags: (cpu) => cpu.reg_read_i32(REG.NZCV) >>> 28,
  setFlags: (cpu, flags) => cpu.reg_write_i32(REG.NZCV, flags << 28),
  stackPointer: (cpu) => Number(read(cpu, REG.SP)),
  setStackPointer: (cpu, address) => cpu.reg_write_i64(REG.SP, BigInt(address)),

  clearMonitor(cpu) {
    const pc = read(cpu, REG.PC);
    cpu.emu_start(CLREX_AT, 0, 0, 1);
    cpu.reg_write_i64(REG.PC, pc);
  },

  flowOf: aarch64Flow,

  // adrp x16
  beginsStub: (instruction) => (instruction & 0x9f00_001f) >>> 0 === 0x9000_0010,
};
