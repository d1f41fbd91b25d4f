import { createRequire } from "node:module";
import { join } from "node:path";
import { ARCH_ARM, MODE_ARM, type Unicorn } from "./unicorn.js";

export type EngineName = "native" | "wasm";
export type EngineChoice = EngineName | "auto";

export interface Engine {
  readonly name: EngineName;
  open(): Promise<Unicorn>;
}

/** The engine itself broke during a turn. The process must be restored from its last save. */
export class EngineError extends Error {
  constructor({ name }: Engine, cause?: unknown) {
    const advice =
      " It cannot run about 100 instructions in a row without a branch, as when code runs on past its end. The native engine (libunicorn2) can.";
    super(
      `The ${name} engine failed${cause ? ` (${cause})` : ""}.${name === "wasm" ? advice : ""}`,
      { cause },
    );
  }
}

type WasmFactory = () => Promise<{ Unicorn: new (arch: number, mode: number) => Unicorn }>;

const INSTALL: Record<EngineName, string> = {
  native:
    "native: sudo apt-get install libunicorn2 (or: brew install unicorn; conda install -c conda-forge unicorn)",
  wasm: "wasm: npm install @alexaltea/unicorn-js",
};

function libraryPaths(): string[] {
  const mac = process.platform === "darwin";
  const name = mac ? "libunicorn.2.dylib" : "libunicorn.so.2";
  const prefixes = [process.env.CONDA_PREFIX, mac ? "/opt/homebrew" : undefined, "/usr/local"];
  if (process.platform === "win32") return ["unicorn.dll"];
  return [name, ...prefixes.flatMap((prefix) => (prefix ? join(prefix, "lib", name) : []))];
}

const LOADERS: Record<EngineName, () => Promise<Engine["open"]>> = {
  async native() {
    const { bindLibunicorn } = await import("./native.js");
    const open = await Promise.any(libraryPaths().map(async (path) => bindLibunicorn(path)));
    return async () => open();
  },
  async wasm() {
    const factory: WasmFactory = createRequire(import.meta.url)("@alexaltea/unicorn-js/arm");
    // A module for each engine: one that has crashed is then thrown away with its memory.
    return async () => new (await factory()).Unicorn(ARCH_ARM, MODE_ARM);
  },
};

export async function loadEngine(choice: EngineChoice): Promise<Engine> {
  const names: EngineName[] = choice === "auto" ? ["native", "wasm"] : [choice];
  for (const name of names) {
    const open = await LOADERS[name]().catch(() => undefined);
    if (open) return { name, open };
  }
  const which = choice === "auto" ? "No Unicorn engine is" : `The ${choice} Unicorn engine is not`;
  const commands = names.map((name) => `\n  ${INSTALL[name]}`).join("");
  throw new Error(`${which} installed. To install one:${commands}`);
}
