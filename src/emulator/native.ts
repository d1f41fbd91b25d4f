import koffi from "koffi";
import type { Architecture } from "./arch/architecture.js";
import type { Engine } from "./engine.js";
import { type Tlb, withPageTable } from "./page-table.js";
import {
  HOOK_CODE,
  HOOK_INTR,
  HOOK_MEM_INVALID,
  HOOK_MEM_WRITE,
  MODE_ARM,
  PROT,
  type Unicorn,
} from "./unicorn.js";

type Callback = ReturnType<typeof koffi.register>;

/** As `UC_CTL_WRITE` makes them: the direction, the number of arguments and the subject. */
const SET_CPU_MODEL = (1 << 30) | (1 << 26) | 7;
const FLUSH_TLB = (1 << 30) | 11;
const SET_TLB_TYPE = (1 << 30) | (1 << 26) | 12;
const TLB_VIRTUAL = 1;
const HOOK_INSN = 2;
const INS_MRS = 1;
const HOOK_TLB_FILL = 0x2_0000;
/** The permission that each kind of access needs, by its `uc_mem_type`. */
const NEEDED: Readonly<Record<number, number>> = { 16: PROT.READ, 17: PROT.WRITE, 18: PROT.EXEC };
const TLB_ENTRY = koffi.struct({ page: "uint64_t", permissions: "int" });
/** The fields of a `uc_arm64_cp_reg` that name it: crn, crm, op0, op1 and op2. */
const SYSTEM_REGISTER = koffi.array("uint32_t", 5);

const hookType = (result: string, ...parameters: string[]): ReturnType<typeof koffi.pointer> =>
  koffi.pointer(koffi.proto(result, ["void *", ...parameters, "void *"]));

const HOOK_TYPES = {
  [HOOK_INTR]: hookType("void", "uint32_t"),
  [HOOK_INSN]: hookType("uint32_t", "int", "void *"),
  [HOOK_CODE]: hookType("void", "uint64_t", "uint32_t"),
  [HOOK_MEM_WRITE]: hookType("void", "int", "uint64_t", "int", "int64_t"),
  [HOOK_TLB_FILL]: hookType("bool", "uint64_t", "int", "void *"),
  [HOOK_MEM_INVALID]: hookType("bool", "int", "uint64_t", "int", "int64_t"),
};

/**
 * Memory sizes became 64 bits wide in Unicorn 2.1.4, which matters on a 32-bit host.
 * @param version a byte each for major, minor, patch and release candidate
 */
export const sizeTypeOf = (version: number): string =>
  version >>> 8 >= 0x02_01_04 ? "uint64_t" : "size_t";

/** Whether that version can leave stores unchecked, as page-table.ts has it do. */
const isFast = (version: number): boolean => version >>> 8 >= 0x02_01_02;

/** Loads libunicorn 2. Throws if the library is not there. */
export function bindLibunicorn(path: string): Engine {
  const library = koffi.load(path);
  const strerror = library.func("const char *uc_strerror(int)");
  const bind = (name: string, parameters: string): ((...args: unknown[]) => void) => {
    const call = library.func(`int ${name}(${parameters})`);
    return (...args: unknown[]): void => {
      const code: number = call(...args);
      if (code !== 0) throw new Error(`${name} failed with code ${code}: ${strerror(code)}`);
    };
  };
  const version: number = library.func("uint32_t uc_version(void *, void *)")(null, null);
  const sizeType = sizeTypeOf(version);
  const open = bind("uc_open", "int, int, _Out_ void **");
  // Declared variadic, since Apple's AArch64 passes such arguments on the stack.
  const control = bind("uc_ctl", "void *, int, ...");
  const close = bind("uc_close", "void *");
  const map = bind("uc_mem_map", `void *, uint64_t, ${sizeType}, uint32_t`);
  const unmap = bind("uc_mem_unmap", `void *, uint64_t, ${sizeType}`);
  const protect = bind("uc_mem_protect", `void *, uint64_t, ${sizeType}, uint32_t`);
  const write = bind("uc_mem_write", `void *, uint64_t, const void *, ${sizeType}`);
  const read = bind("uc_mem_read", `void *, uint64_t, void *, ${sizeType}`);
  const readRegister = bind("uc_reg_read", "void *, int, void *");
  const writeRegister = bind("uc_reg_write", "void *, int, const void *");
  const addHook = bind(
    "uc_hook_add",
    "void *, _Out_ size_t *, int, void *, void *, uint64_t, uint64_t, ...",
  );
  const deleteHook = bind("uc_hook_del", "void *, size_t");
  const start = bind("uc_emu_start", "void *, uint64_t, uint64_t, uint64_t, size_t");
  const stop = bind("uc_emu_stop", "void *");

  const doubleword = new BigInt64Array(1);
  const word = new Int32Array(doubleword.buffer);

  const openEngine = async (
    architecture: Architecture,
    isForDebugger = false,
  ): Promise<Unicorn> => {
    const { unicornArch, unicornModel: model } = architecture;
    const opened: unknown[] = [null];
    open(unicornArch, MODE_ARM, opened);
    const [engine] = opened;
    // This must come first: any other call creates the default processor.
    if (model !== undefined) control(engine, SET_CPU_MODEL, "int", model);
    const callbacks = new Map<unknown, Callback>();
    /** Each hook's function, by the handle that Unicorn gave it. */
    const hooks = new Map<unknown, unknown>();
    // A range that begins after its end means every address.
    const hookAdd = (
      type: keyof typeof HOOK_TYPES,
      hook: (...args: never[]) => unknown,
      _data?: 0,
      first = 1,
      last = 0,
      instruction = 0,
    ): unknown => {
      // koffi cannot call a function that was registered within a hook, so one that is known is used again.
      const callback = callbacks.get(hook) ?? koffi.register(hook, HOOK_TYPES[type]);
      const added: unknown[] = [null];
      addHook(engine, added, type, callback, null, first, last, "int", instruction);
      callbacks.set(hook, callback);
      hooks.set(added[0], hook);
      return added[0];
    };
    const cpu: Unicorn = {
      model,
      mem_map: (address, size, permissions) => map(engine, address, size, permissions),
      mem_unmap: (address, size) => unmap(engine, address, size),
      mem_protect: (address, size, permissions) => protect(engine, address, size, permissions),
      mem_write: (address, bytes) => write(engine, address, bytes, bytes.length),
      mem_read(address, size, bytes = Buffer.allocUnsafe(size)) {
        read(engine, address, bytes, size);
        return bytes;
      },
      reg_read(register, size) {
        const bytes = Buffer.alloc(size);
        readRegister(engine, register, bytes);
        return bytes;
      },
      reg_write: (register, bytes) => writeRegister(engine, register, bytes),
      reg_read_i32(register) {
        readRegister(engine, register, word);
        return word[0] as number;
      },
      reg_write_i32(register, value) {
        word[0] = value;
        writeRegister(engine, register, word);
      },
      reg_read_i64(register) {
        readRegister(engine, register, doubleword);
        return doubleword[0] as bigint;
      },
      reg_write_i64(register, value) {
        doubleword[0] = value;
        writeRegister(engine, register, doubleword);
      },
      hook_add: hookAdd,
      hook_del(handle) {
        const hook = hooks.get(handle);
        deleteHook(engine, handle);
        hooks.delete(handle);
        if ([...hooks.values()].includes(hook)) return;
        koffi.unregister(callbacks.get(hook) as Callback);
        callbacks.delete(hook);
      },
      hookSystemReads(hook) {
        const onRead = (_: unknown, target: number, source: unknown): number => {
          const [crn, crm, op0, op1, op2] = koffi.decode(source, SYSTEM_REGISTER);
          return Number(hook(target, `s${op0}_${op1}_c${crn}_c${crm}_${op2}`));
        };
        hookAdd(HOOK_INSN, onRead, 0, 1, 0, INS_MRS);
      },
      emu_start: (begin, until, timeout, count) => start(engine, begin, until, timeout, count),
      emu_stop: () => stop(engine),
      close() {
        close(engine);
        for (const callback of callbacks.values()) koffi.unregister(callback);
      },
    };
    if (isForDebugger || !isFast(version)) return cpu;
    const tlb: Tlb = {
      answerWith(permissionsOf) {
        control(engine, SET_TLB_TYPE, "int", TLB_VIRTUAL);
        hookAdd(
          HOOK_TLB_FILL,
          (_: unknown, page: number | bigint, access: number, entry: unknown) => {
            const permissions = permissionsOf(Number(page), NEEDED[access] ?? 0);
            koffi.encode(entry, TLB_ENTRY, { page, permissions });
            return true;
          },
        );
      },
      flush: () => control(engine, FLUSH_TLB),
      hookBadAccess: (hook, first, last) => hookAdd(HOOK_MEM_INVALID, hook, 0, first, last),
    };
    return withPageTable(cpu, tlb, architecture.name === "arm");
  };
  return {
    name: "native",
    library: path,
    version: [24, 16, 8].map((shift) => (version >>> shift) & 0xff).join("."),
    isFast: isFast(version),
    open: openEngine,
  };
}
