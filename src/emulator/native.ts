import koffi from "koffi";
import {
  HOOK_CODE,
  HOOK_INTR,
  HOOK_MEM_INVALID,
  HOOK_MEM_WRITE,
  MODE_ARM,
  type Unicorn,
} from "./unicorn.js";

type Callback = ReturnType<typeof koffi.register>;

/** `UC_CTL_WRITE(UC_CTL_CPU_MODEL, 1)`: the direction, the number of arguments and the subject. */
const SET_CPU_MODEL = (1 << 30) | (1 << 26) | 7;

const hookType = (result: string, ...parameters: string[]): ReturnType<typeof koffi.pointer> =>
  koffi.pointer(koffi.proto(result, ["void *", ...parameters, "void *"]));

const HOOK_TYPES = {
  [HOOK_INTR]: hookType("void", "uint32_t"),
  [HOOK_CODE]: hookType("void", "uint64_t", "uint32_t"),
  [HOOK_MEM_WRITE]: hookType("void", "int", "uint64_t", "int", "int64_t"),
  [HOOK_MEM_INVALID]: hookType("bool", "int", "uint64_t", "int", "int64_t"),
};

/**
 * Memory sizes became 64 bits wide in Unicorn 2.1.4, which matters on a 32-bit host.
 * @param version a byte each for major, minor, patch and release candidate
 */
export const sizeTypeOf = (version: number): string =>
  version >>> 8 >= 0x02_01_04 ? "uint64_t" : "size_t";

/** Loads libunicorn 2 and returns a factory of engines. Throws if the library is not there. */
export function bindLibunicorn(path: string): (arch: number, model?: number) => Unicorn {
  const library = koffi.load(path);
  const strerror = library.func("const char *uc_strerror(int)");
  const bind = (name: string, parameters: string): ((...args: unknown[]) => void) => {
    const call = library.func(`int ${name}(${parameters})`);
    return (...args: unknown[]): void => {
      const code: number = call(...args);
      if (code !== 0) throw new Error(`${name} failed with code ${code}: ${strerror(code)}`);
    };
  };
  const sizeType = sizeTypeOf(library.func("uint32_t uc_version(void *, void *)")(null, null));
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
    "void *, _Out_ size_t *, int, void *, void *, uint64_t, uint64_t",
  );
  const deleteHook = bind("uc_hook_del", "void *, size_t");
  const start = bind("uc_emu_start", "void *, uint64_t, uint64_t, uint64_t, size_t");
  const stop = bind("uc_emu_stop", "void *");

  const doubleword = new BigInt64Array(1);
  const word = new Int32Array(doubleword.buffer);

  return (arch: number, model?: number): Unicorn => {
    const opened: unknown[] = [null];
    open(arch, MODE_ARM, opened);
    const [engine] = opened;
    // This must come first: any other call creates the default processor.
    if (model !== undefined) control(engine, SET_CPU_MODEL, "int", model);
    const callbacks = new Map<unknown, Callback>();
    return {
      model,
      mem_map: (address, size, permissions) => map(engine, address, size, permissions),
      mem_unmap: (address, size) => unmap(engine, address, size),
      mem_protect: (address, size, permissions) => protect(engine, address, size, permissions),
      mem_write: (address, bytes) => write(engine, address, bytes, bytes.length),
      mem_read(address, size) {
        const bytes = Buffer.allocUnsafe(size);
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
      // A range that begins after its end means every address.
      hook_add(
        type: keyof typeof HOOK_TYPES,
        hook: (...args: never[]) => unknown,
        _data?: 0,
        first = 1,
        last = 0,
      ) {
        const callback = koffi.register(hook, HOOK_TYPES[type]);
        const added: unknown[] = [null];
        addHook(engine, added, type, callback, null, first, last);
        callbacks.set(added[0], callback);
        return added[0];
      },
      hook_del(hook) {
        deleteHook(engine, hook);
        koffi.unregister(callbacks.get(hook) as Callback);
        callbacks.delete(hook);
      },
      emu_start: (begin, until, timeout, count) => start(engine, begin, until, timeout, count),
      emu_stop: () => stop(engine),
      close() {
        close(engine);
        for (const callback of callbacks.values()) koffi.unregister(callback);
      },
    };
  };
}
