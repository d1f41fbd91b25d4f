/** The AArch64 system registers that Unicorn would fill from the host. Here they come from the process. */

import { aarch64 } from "../arch/aarch64.js";
import { drawRandom, type KernelState } from "../process.js";
import type { Unicorn } from "../unicorn.js";
import { MICROSECONDS, MONOTONIC, now } from "./clock.js";

/** A Raspberry Pi 4's. */
const COUNTS_A_MICROSECOND = 54n;

type Reader = (kernel: KernelState, cpu: Unicorn) => bigint;

const random: Reader = (kernel, cpu) => {
  // Clear flags say that the draw succeeded.
  aarch64.setFlags(cpu, 0);
  return drawRandom(kernel, 8).readBigInt64LE();
};

const READERS: Readonly<Record<string, Reader>> = {
  // cntfrq_el0
  s3_3_c14_c0_0: () => COUNTS_A_MICROSECOND * BigInt(MICROSECONDS),
  // cntvct_el0
  s3_3_c14_c0_2(kernel) {
    const [seconds, microseconds] = now(kernel, MONOTONIC);
    return COUNTS_A_MICROSECOND * BigInt(seconds * MICROSECONDS + microseconds);
  },
  // rndr and rndrrs
  s3_3_c2_c4_0: random,
  s3_3_c2_c4_1: random,
};

/** Returns false for a register that is left to Unicorn. */
export function serveSystemRead(
  cpu: Unicorn,
  kernel: KernelState,
  target: number,
  source: string,
): boolean {
  const value = READERS[source]?.(kernel, cpu);
  if (value === undefined) return false;
  // Unicorn refuses a write to xzr.
  if (Object.values(aarch64.named).includes(target)) cpu.reg_write_i64(target, value);
  return true;
}
