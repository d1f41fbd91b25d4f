import type { Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Arcade } from "../../core/arcade.js";
import { onceEach } from "../../core/once-each.js";
import { MissingLibraryError } from "../../emulator/libraries.js";
import { FOLDER_ENTRIES_MAX } from "../../programs/zip.js";
import { loadCartridge } from "./folder.js";
import type { Cartridge } from "./manifest.js";

export interface Broken {
  readonly name: string;
  readonly cause: string;
  readonly lacksLibrary: boolean;
}

interface Loaded {
  readonly fingerprint: string;
  readonly result: Cartridge | Broken;
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/** Changes when any unhidden file in the folder does. Reads no file's contents. */
async function fingerprintOf(folder: string): Promise<string> {
  const [directories, marks] = [[folder], [] as string[]];
  for (const directory of directories) {
    for (const entry of await readdir(directory, { withFileTypes: true }).catch(() => [])) {
      if (entry.name.startsWith(".") || marks.length > FOLDER_ENTRIES_MAX) continue;
      const path = join(directory, entry.name);
      if (entry.isDirectory()) directories.push(path);
      const status = await statOf(path);
      marks.push(`${path} ${status?.size} ${status?.ctimeMs}`);
    }
  }
  return marks.join("\n");
}

function load(folder: string, name: string): Cartridge | Broken {
  try {
    return loadCartridge(folder);
  } catch (error) {
    const lacksLibrary = error instanceof MissingLibraryError;
    return { name, cause: (error as Error).message, lacksLibrary };
  }
}

/** The operator's folder, which has a folder for each cartridge. A broken one does not stop the others. */
export class Shelf {
  private loaded = new Map<string, Loaded>();
  private scanning: Promise<void> | undefined;

  /** @param onBroken called each time that a cartridge fails to load */
  constructor(
    private readonly folder?: string,
    private readonly onBroken?: (broken: Broken) => void,
  ) {}

  get cartridges(): Cartridge[] {
    return [...this.loaded.values()].flatMap(({ result }) => ("cause" in result ? [] : result));
  }

  get broken(): Broken[] {
    return [...this.loaded.values()].flatMap(({ result }) => ("cause" in result ? result : []));
  }

  /** Loads what has changed. If the folder cannot be read, it throws and keeps what it had. */
  refresh(): Promise<void> {
    this.scanning ??= this.scan().finally(() => {
      this.scanning = undefined;
    });
    return this.scanning;
  }

  private async scan(): Promise<void> {
    if (!this.folder) return;
    const found = new Map<string, Loaded>();
    for (const name of (await readdir(this.folder)).sort()) {
      const folder = join(this.folder, name);
      if (name.startsWith(".") || !(await statOf(folder))?.isDirectory()) continue;
      const [fingerprint, known] = [await fingerprintOf(folder), this.loaded.get(name)];
      const isCurrent = known?.fingerprint === fingerprint;
      // The missing library may have been installed since.
      const lacksLibrary = known && "cause" in known.result && known.result.lacksLibrary;
      const result = isCurrent && !lacksLibrary ? known.result : load(folder, name);
      if ("cause" in result && !isCurrent) this.onBroken?.(result);
      found.set(name, { fingerprint, result });
    }
    this.loaded = found;
  }
}

export const shelfOf = onceEach(
  ({ installation, log }: Arcade) =>
    new Shelf(installation.cartridges, ({ name, cause }) =>
      log.warn({ cartridge: name, cause }, "A broken cartridge is skipped"),
    ),
);

export function refreshShelf(arcade: Arcade): Promise<void> {
  return shelfOf(arcade)
    .refresh()
    .catch((err) => arcade.log.warn({ err }, "ARMCADE_CARTRIDGES cannot be read"));
}
