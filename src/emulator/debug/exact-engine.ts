/**
 * The debugger needs an instruction count to stop at the same place every time. But after Unicorn
 * translates code that ends within a Thumb IT block, it cannot stop inside the next ARM code that
 * it translates. So the run is interrupted there, and one harmless instruction is translated first.
 *
 * Code is mapped as data here, so that a hook is called for every halfword that is translated.
 */

import { arm, REG } from "../arch/arm.js";
import { halfwordAt, isIt, withItState } from "../arch/thumb.js";
import type { Engine } from "../engine.js";
import { contains, type Range } from "../layout.js";
import { MiB } from "../limits.js";
import {
  allowLaterHooks,
  HOOK_MEM_INVALID,
  Interrupted,
  MEM,
  type MemoryHook,
  PROT,
  type Unicorn,
} from "../unicorn.js";

/** Each halfword is a `b .`, used only once so that it has to be translated. */
const SPARE_CODE: Range = { address: 0xdeb0_0000, size: MiB };
const BRANCH_TO_SELF = Uint8Array.of(0xfe, 0xe7);

function withExactStops(cpu: Unicorn): Unicorn {
  let code: Range[] = [];
  let [spare, isInterrupted] = [0, false];

  function onTranslated(address: number): void {
    const isThumb = arm.resumeAddress(cpu) % 2 === 1;
    if (!isThumb || !(isIt(halfwordAt(cpu, address)) || arm.isInBlock?.(cpu))) return;
    isInterrupted = true;
    cpu.emu_stop();
  }

  function translateSpare(): void {
    const [cpsr, resumeAt] = [cpu.reg_read_i32(REG.CPSR), arm.resumeAddress(cpu)];
    cpu.reg_write_i32(REG.CPSR, withItState(cpsr, 0));
    spare = (spare + 2) % SPARE_CODE.size;
    cpu.emu_start(SPARE_CODE.address + spare + 1, 0, 0, 1);
    cpu.reg_write_i32(REG.CPSR, cpsr);
    cpu.reg_write_i32(REG.PC, resumeAt);
  }

  /** Returns whether the run was interrupted. */
  function run(begin: number, until: number, count: number): boolean {
    isInterrupted = false;
    try {
      cpu.emu_start(begin, until, 0, count);
    } finally {
      if (isInterrupted) translateSpare();
    }
    return isInterrupted;
  }

  function asData(address: number, size: number, permissions: number): number {
    code = code.filter((old) => old.address !== address);
    if (permissions & PROT.EXEC) code.push({ address, size });
    return permissions & ~PROT.EXEC;
  }

  cpu.mem_map(SPARE_CODE.address, SPARE_CODE.size, PROT.EXEC);
  cpu.mem_write(SPARE_CODE.address, Buffer.alloc(SPARE_CODE.size, BRANCH_TO_SELF));
  const exact: Unicorn = Object.create(cpu);
  exact.mem_map = (at, size, permissions): void =>
    cpu.mem_map(at, size, asData(at, size, permissions));
  exact.mem_protect = (at, size, permissions): void =>
    cpu.mem_protect(at, size, asData(at, size, permissions));
  exact.mem_unmap = (at, size): void => {
    asData(at, size, 0);
    cpu.mem_unmap(at, size);
  };
  exact.hook_add = ((type: number, hook: MemoryHook, ...range: unknown[]): unknown => {
    const afterCode: MemoryHook = (engine, access, address) => {
      if (access !== MEM.FETCH_PROT || !code.some((each) => contains(each, Number(address))))
        return hook(engine, access, address);
      onTranslated(Number(address));
      return true;
    };
    const added = type === HOOK_MEM_INVALID ? afterCode : hook;
    return Reflect.apply(cpu.hook_add, cpu, [type, added, ...range]);
  }) as Unicorn["hook_add"];
  exact.emu_start = (begin, until, _, count): void => {
    if (count === 1) while (run(begin, until, 1) && arm.resumeAddress(cpu) === begin);
    else if (run(begin, until, count)) throw new Interrupted();
  };
  return exact;
}

/** Wraps an engine so that it stops exactly. This is slower, so only the debugger uses it. */
export function exactEngine(engine: Engine): Engine {
  return {
    ...engine,
    async open(architecture) {
      const cpu = await engine.open(architecture, true);
      allowLaterHooks(cpu);
      return architecture === arm ? withExactStops(cpu) : cpu;
    },
  };
}
