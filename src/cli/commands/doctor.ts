import { randomBytes } from "node:crypto";
import { memoize } from "es-toolkit/function";
import { faultsOf, readApplication, takesUserInstalls } from "../../bot/application.js";
import { libraryFolders } from "../../emulator/arch/architecture.js";
import { ARCHITECTURES } from "../../emulator/arch/index.js";
import { findLibrary, installLine } from "../../emulator/libraries.js";
import { spawn } from "../../emulator/spawn.js";
import { Shelf } from "../../features/cartridges/shelf.js";
import { mastermindProgram } from "../../features/mastermind/game.js";
import { readDictionary } from "../../features/wordlists/dictionary.js";
import { checkShelf } from "../arcade.js";
import { credentialsOf } from "../discord.js";
import { openEmulator } from "../emulator.js";
import { inspectJail } from "../jail.js";
import { createLog } from "../log.js";
import type { Settings } from "../settings.js";
import { connectStore, withoutPassword } from "../store.js";

/** The bot works, and would be better off without this. */
class Caution extends Error {}

const FROM_CONDA =
  "conda install -c conda-forge unicorn, and put its lib folder in LD_LIBRARY_PATH.";
const NATIVE_ENGINE = `For the native engine: sudo apt-get install libunicorn2. If apt lacks it, as Ubuntu 22.04's may: ${FROM_CONDA}`;
const FASTER_ENGINE = `On libunicorn 2.1.2 or later, programs that compute run several times faster. To get it: ${FROM_CONDA}`;

const jailReport = memoize(async (settings: Settings) => {
  const report = await inspectJail(settings, (await openEmulator(settings)).engine);
  report.workers.close();
  return report;
});

/** Each check returns what it found, or throws an error with the cause and the fix. */
const CHECKS: Record<string, (settings: Settings) => Promise<string>> = {
  async engine(settings) {
    const emulator = await openEmulator(settings);
    const { name, version, isFast } = emulator.engine;
    const argv = ["mastermind", "--code", "BRRG"];
    const guest = spawn(mastermindProgram("classic"), argv, randomBytes(32));
    const { stop } = await emulator.run(guest, Buffer.from("BRRG\n"));
    if (stop.kind !== "exited" || stop.status !== 0)
      throw new Error(`${name} Unicorn cannot play a game. Try the other with ARMCADE_ENGINE.`);
    const played = `${name} Unicorn played a game`;
    if (name === "wasm")
      return `${played}\nIt is slow, and cannot run every program. ${NATIVE_ENGINE}`;
    return isFast ? played : `${played}\nIt is version ${version}. ${FASTER_ENGINE}`;
  },
  async store({ ARMCADE_STORE: url }) {
    const store = await connectStore(url, createLog(undefined, "silent"));
    try {
      await store.probe().catch((error) => {
        throw new Error(
          `${error.message}\nMake it writable and free some space, or change ARMCADE_STORE.`,
        );
      });
      const fault = await store.backend.persistenceFault?.();
      if (fault) throw new Caution(`${withoutPassword(url)} takes writes.\n${fault}`);
    } finally {
      await store.close();
    }
    return `${withoutPassword(url)} takes writes`;
  },
  async dictionary(settings) {
    const { count, remarks } = readDictionary(settings.ARMCADE_DICTIONARY);
    return [`${count} words`, ...remarks].join("\n");
  },
  async cartridges(settings) {
    const { cartridges, broken } = await checkShelf(new Shelf(settings.ARMCADE_CARTRIDGES));
    if (broken.length > 0)
      throw new Error(broken.map(({ name, cause }) => `${name}: ${cause}`).join("\n"));
    return (
      cartridges.map(({ name }) => name).join(", ") || "none; ARMCADE_CARTRIDGES names their folder"
    );
  },
  // Only dynamically linked cartridges need the libraries, so their absence is not a failure.
  async libraries() {
    const lines = ARCHITECTURES.map((architecture) => {
      const libc = findLibrary("libc.so.6", libraryFolders(architecture));
      return `${architecture.name}: ${libc ?? `none, so only static cartridges run. To add them: ${installLine(architecture)}`}`;
    });
    return lines.join("\n");
  },
  async jail(settings) {
    const { workers, jailFault, proof } = await jailReport(settings);
    if (proof) return proof;
    const stopsUploads = workers.confinement.lacksRequiredJail && settings.ARMCADE_UPLOADS === "on";
    throw stopsUploads ? new Error(jailFault) : new Caution(jailFault);
  },
  async lab(settings) {
    const { workers, labFault } = await jailReport(settings);
    if (labFault) throw new Error(labFault);
    return workers.confinement.toolchains
      ? "the assembler, the linker, m4 and the C compiler are installed, and the jail holds them"
      : "off; ARMCADE_LAB=on allows /asm, /lab and uploads of source";
  },
  async token(settings) {
    const application = await readApplication(credentialsOf(settings));
    const faults = faultsOf(application);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    return `Discord accepts it. User installs are ${takesUserInstalls(application) ? "on" : "off"}`;
  },
};

/** Returns whether all is well. */
export async function runDoctor(settings: Settings): Promise<boolean> {
  let healthy = true;
  for (const [name, check] of Object.entries(CHECKS)) {
    const [verdict, text] = await check(settings).then(
      (finding) => ["ok", finding] as const,
      (error: Error) => [error instanceof Caution ? "warn" : "FAIL", error.message] as const,
    );
    const label = `${verdict.padEnd(4)} ${name.padEnd(11)}`;
    console.log(label + text.replaceAll("\n", `\n${" ".repeat(label.length)}`));
    healthy &&= verdict !== "FAIL";
  }
  return healthy;
}
