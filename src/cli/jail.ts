/** Proves the jail at start, and says what the host lacks. */

import { ARCHITECTURES } from "../emulator/arch/index.js";
import type { Engine } from "../emulator/engine.js";
import { packagesFor } from "../toolchain/toolchain.js";
import { proveJail } from "../workers/confinement.js";
import { candidateJails, JAIL_ADVICE, type Jail } from "../workers/jail/jail.js";
import { findToolchains, type Toolchains } from "../workers/jail/workshop.js";
import { Workers } from "../workers/pool.js";
import type { Settings } from "./settings.js";

export interface JailReport {
  /** As `proveJail` leaves them. */
  readonly workers: Workers;
  /** Each names its cure. */
  readonly jailFault?: string;
  readonly labFault?: string;
  /** Which jail held, if one did. */
  readonly proof?: string;
}

export const OPTIONAL_ADVICE =
  "Or, if you trust all who supply programs, set ARMCADE_JAIL=optional.";
const NO_OPTIONAL_JAIL = `There is no jail, so cartridges run with the bot's own rights. ${JAIL_ADVICE}`;
const NO_REQUIRED_JAIL = `There is no jail, so uploads do not run, and the cartridges of ARMCADE_CARTRIDGES run with the bot's own rights. ${JAIL_ADVICE} ${OPTIONAL_ADVICE}`;

function missingTools({ installed, limiter }: Toolchains): string | undefined {
  const lacking = ARCHITECTURES.filter(
    ({ name }) => !installed.some(({ architecture, cc1 }) => architecture === name && cc1),
  );
  const packages = [
    ...lacking.map(packagesFor),
    ...(installed.every(({ m4 }) => m4) ? [] : ["m4"]),
    ...(limiter.length > 0 ? [] : ["util-linux"]),
  ];
  return packages.length > 0
    ? `Tools are missing. To add them: sudo apt-get install ${packages.join(" ")}`
    : undefined;
}

function describeProof({ kind }: Jail, candidates: readonly Jail[]): string {
  const held = `${kind} kept a worker from a file outside it`;
  const stronger = candidates[0]?.kind;
  return stronger === kind
    ? held
    : `${held}. The stronger ${stronger} is installed, but failed its proof. It needs user namespaces`;
}

export async function inspectJail(
  { ARMCADE_LAB, ARMCADE_JAIL, isPlayground }: Settings,
  engine: Engine,
  candidates = candidateJails(),
  onWaiting?: () => void,
): Promise<JailReport> {
  const found = ARMCADE_LAB === "on" ? await findToolchains() : undefined;
  const toolchains =
    found && found.installed.length > 0 && found.limiter.length > 0 ? found : undefined;
  const workers = await proveJail(engine, toolchains, candidates, onWaiting);
  const { confinement } = workers;
  // The playground serves only its own user.
  if (isPlayground && found?.installed.length && !confinement.toolchains) {
    workers.close();
    return {
      workers: new Workers(engine, {}, { toolchains: found }),
      jailFault: `Sources are assembled with no jail, so run only your own. ${JAIL_ADVICE}`,
    };
  }
  const labFault =
    toolchains && !confinement.toolchains
      ? `No jail holds the assembler, so nothing is assembled. ${JAIL_ADVICE}`
      : found && missingTools(found);
  if (confinement.jail)
    return { workers, labFault, proof: describeProof(confinement.jail, candidates) };
  if (isPlayground || ARMCADE_JAIL === "optional")
    return { workers, labFault, jailFault: NO_OPTIONAL_JAIL };
  const refusing = new Workers(engine, {}, { lacksRequiredJail: true });
  return { workers: refusing, labFault, jailFault: NO_REQUIRED_JAIL };
}
