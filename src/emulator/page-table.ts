/**
 * Makes a guest's stores several times faster, on Unicorn 2.1.2 and later.
 *
 * Unicorn checks each store for changed code, unless its page is not executable and has no memory
 * hook. So this answers Unicorn's questions about pages in place of the guest's MMU, which calls
 * them all executable. It also adds the hook for bad accesses only when one is about to happen.
 * A write hook that is added later would miss those stores, so the debugger goes without this.
 */

import { REG } from "./arch/arm.js";
import { itStateOf, withItState } from "./arch/thumb.js";
import { contains, PAGE, type Range } from "./layout.js";
import { HOOK_MEM_INVALID, type MemoryHook, NEVER, PROT, type Unicorn } from "./unicorn.js";

const EVERYTHING = PROT.READ | PROT.WRITE | PROT.EXEC;
/** As many as Unicorn begins with. */
const TLB_ENTRIES = 256;
/** Unicorn asks about the page of `until` after every run, so that page keeps its hook. */
const LAST_PAGE: Range = { address: NEVER + 1 - PAGE, size: PAGE };

/** What Unicorn 2.1 has for this. */
export interface Tlb {
  /** `permissionsOf` is given a page and the one permission that an access needs. */
  answerWith(permissionsOf: (page: number, needed: number) => number): void;
  flush(): void;
  /** A range that begins after its end means every address. */
  hookBadAccess(hook: MemoryHook, first: number, last: number): unknown;
}

/**
 * Before it asks about data, Unicorn writes the state of a Thumb IT block into cpsr. Nothing clears
 * that when the block ends, so the instructions after it would become conditional too.
 */
function clearItState(cpu: Unicorn): void {
  const cpsr = cpu.reg_read_i32(REG.CPSR);
  if (itStateOf(cpsr) !== 0) cpu.reg_write_i32(REG.CPSR, withItState(cpsr, 0));
}

export function withPageTable(cpu: Unicorn, tlb: Tlb, hasThumb: boolean): Unicorn {
  let mapped: (Range & { permissions: number })[] = [];
  const onBadAccess: MemoryHook[] = [];
  let temporaryHook: unknown;
  const report: MemoryHook = (...access) => onBadAccess.some((hook) => hook(...access));
  tlb.hookBadAccess(report, LAST_PAGE.address, NEVER);

  const asked = new Set<number>();
  let repeats = 0;
  function flush(): void {
    asked.clear();
    repeats = 0;
    tlb.flush();
  }

  tlb.answerWith((page, needed) => {
    if (hasThumb && needed !== PROT.EXEC) clearItState(cpu);
    repeats += Number(asked.has(page));
    asked.add(page);
    const permissions = mapped.find((range) => contains(range, page))?.permissions ?? 0;
    if (permissions & needed) return permissions;
    // The access goes ahead, fails in Unicorn's own check, and is reported with its exact address.
    if (!contains(LAST_PAGE, page)) temporaryHook ??= tlb.hookBadAccess(report, 1, 0);
    return EVERYTHING;
  });

  function remap(address: number, size: number, permissions?: number): void {
    mapped = mapped.filter((range) => range.address !== address);
    if (permissions !== undefined) mapped.push({ address, size, permissions });
    flush();
  }

  return {
    ...cpu,
    mem_map(address, size, permissions) {
      cpu.mem_map(address, size, permissions);
      remap(address, size, permissions);
    },
    mem_protect(address, size, permissions) {
      cpu.mem_protect(address, size, permissions);
      remap(address, size, permissions);
    },
    mem_unmap(address, size) {
      cpu.mem_unmap(address, size);
      remap(address, size);
    },
    hook_add: (type: number, hook: unknown, ...range: unknown[]): unknown =>
      type === HOOK_MEM_INVALID
        ? onBadAccess.push(hook as MemoryHook)
        : Reflect.apply(cpu.hook_add, cpu, [type, hook, ...range]),
    emu_start(...run) {
      try {
        cpu.emu_start(...run);
      } finally {
        if (temporaryHook) cpu.hook_del(temporaryHook);
        // Unicorn enlarges a TLB that is too small only when it is flushed.
        if (temporaryHook || repeats > TLB_ENTRIES) flush();
        temporaryHook = undefined;
      }
    },
  };
}
