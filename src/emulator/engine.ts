import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import type { Architecture } from "./arch/architecture.js";
import { MODE_ARM, type Unicorn } from "./unicorn.js";
import { withShrn } from "./wasm-shrn.js";

export type EngineName = "native" | "wasm";
export type EngineChoice = EngineName | "auto";

export interface Engine {
  readonly name: EngineName;
  /** The path of the engine's library, for a process that has no environment variables to find it by. */
  readonly library?: string;
  /** The native library's, and whether no newer one is known to be much faster. */
  readonly version?: string;
  readonly isFast?: boolean;
  open(architecture: Architecture, isForDebugger?: boolean): Promise<Unicorn>;
}

/** The engine itself broke during a turn. The process must be restored from its last save. */
export class EngineError extends Error {
  constructor({ name }: Pick<Engine, "name">, cause?: unknown) {
    const advice =
      " It cannot run about 100 instructions in a row without a branch, as when code runs on past its end, or 64-bit vector instructions on 16-bit lanes. The native engine (libunicorn2) can.";
    super(
      `The ${name} engine failed${cause ? ` (${cause})` : ""}.${name === "wasm" ? advice : ""}`,
      { cause },
    );
  }
}

type WasmFactory = () => Promise<{ Unicorn: new (arch: number, mode: number) => Unicorn }>;

const INSTALL: Record<EngineName, string> = {
  native:
    "native: sudo apt-get install libunicorn2. If apt lacks it, as Ubuntu 22.04's may: conda install -c conda-forge unicorn, and put its lib folder in LD_LIBRARY_PATH. On macOS: brew install unicorn",
  wasm: "wasm: npm install @alexaltea/unicorn-js",
};

function libraryPaths(): string[] {
  const mac = process.platform === "darwin";
  const name = mac ? "libunicorn.2.dylib" : "libunicorn.so.2";
  const prefixes = [process.env.CONDA_PREFIX, mac ? "/opt/homebrew" : undefined, "/usr/local"];
  if (process.platform === "win32") return ["unicorn.dll"];
  const folders = process.env.LD_LIBRARY_PATH?.split(delimiter) ?? [];
  return [
    ...folders.map((folder) => join(folder, name)),
    name,
    ...prefixes.flatMap((prefix) => (prefix ? join(prefix, "lib", name) : [])),
  ];
}

const LOADERS: Record<EngineName, (library?: string) => Promise<Engine>> = {
  async native(known) {
    const { bindLibunicorn } = await import("./native.js").catch((error) => {
      throw new Error(`koffi, through which it is called, failed: ${error.message}`);
    });
    return Promise.any(
      (known ? [known] : libraryPaths()).map(async (path) => bindLibunicorn(path)),
    );
  },
  async wasm(known) {
    const require = createRequire(known ?? import.meta.url);
    const library = require.resolve("@alexaltea/unicorn-js/arm");
    // A module for each engine: one that has crashed is then thrown away with its memory.
    const open = async ({ name, unicornArch }: Architecture): Promise<Unicorn> => {
      const factory: WasmFactory = require(`@alexaltea/unicorn-js/${name}`);
      const cpu = new (await factory()).Unicorn(unicornArch, MODE_ARM);
      return name === "aarch64" ? withShrn(cpu) : cpu;
    };
    return { name: "wasm", library, open };
  },
};

/** Matches the errors by which the systems' loaders, and Node's, report that the file is missing. */
const ABSENT =
  /unicorn[\w.]*: cannot open shared|unicorn[\w.]*' \(no such file|module could not be found|Cannot find module '@alexaltea/;

export async function loadEngine(choice: EngineChoice, library?: string): Promise<Engine> {
  const names: EngineName[] = choice === "auto" ? ["native", "wasm"] : [choice];
  const faults: string[] = [];
  for (const name of names) {
    try {
      return await LOADERS[name](library);
    } catch (error) {
      const causes: Error[] = error instanceof AggregateError ? error.errors : [error];
      const fault = causes.find(({ message }) => !ABSENT.test(message))?.message.split("\n")[0];
      if (fault) faults.push(`The ${name} Unicorn engine cannot be loaded: ${fault}\n`);
    }
  }
  const which = choice === "auto" ? "No Unicorn engine is" : `The ${choice} Unicorn engine is not`;
  const commands = names.map((name) => `\n  ${INSTALL[name]}`).join("");
  throw new Error(`${faults.join("") || `${which} installed. `}To install one:${commands}`);
}
