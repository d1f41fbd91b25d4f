/** Proves the jail at start, and says what the host lacks. */

import { ARCHITECTURES } from "../emulator/arch/index.js";
import type { Engine } from "../emulator/engine.js";
import { packagesFor } from "../lab/toolchain.js";
import { JAIL_ADVICE, proveJail } from "../workers/confinement.js";
import type { Jail } from "../workers/jail/jail.js";
import { findLab, type Lab } from "../workers/jail/workshop.js";
import type { Confinement } from "../workers/worker.js";
import type { Settings } from "./settings.js";

export interface JailReport {
  readonly confinement: Confinement;
  /** Each names its cure. */
  readonly jailFault?: string;
  readonly labFault?: string;
}

function missingTools({ toolchains, limiter }: Lab): string | undefined {
  const lacking = ARCHITECTURES.filter(
    ({ name }) => !toolchains.some(({ architecture }) => architecture === name),
  );
  const packages = [...lacking.map(packagesFor), ...(limiter.length > 0 ? [] : ["util-linux"])];
  return packages.length > 0
    ? `Tools are missing. To add them: sudo apt-get install ${packages.join(" ")}`
    : undefined;
}

export async function inspectJail(
  { ARMCADE_LAB, isPlayground }: Settings,
  engine: Engine,
  candidates?: Jail[],
): Promise<JailReport> {
  const found = ARMCADE_LAB === "on" ? await findLab() : undefined;
  const lab = found && found.toolchains.length > 0 && found.limiter.length > 0 ? found : undefined;
  const confinement = await proveJail(engine, lab, candidates);
  // The playground serves only its own user.
  if (isPlayground && found?.toolchains.length && !confinement.lab)
    return {
      confinement: { lab: found },
      jailFault: `Sources are assembled with no jail, so run only your own. ${JAIL_ADVICE}`,
    };
  const jailFault = confinement.jail
    ? undefined
    : `There is no jail, so cartridges run with the bot's own rights. ${JAIL_ADVICE}`;
  const labFault =
    lab && !confinement.lab
      ? `No jail holds the assembler, so nothing is assembled. ${JAIL_ADVICE}`
      : found && missingTools(found);
  return { confinement, jailFault, labFault };
}
