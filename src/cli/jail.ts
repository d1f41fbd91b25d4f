/** Proves the jail at start, and says what the host lacks. */

import { ARCHITECTURES } from "../emulator/arch/index.js";
import type { Engine } from "../emulator/engine.js";
import { packagesFor } from "../toolchain/toolchain.js";
import { candidateJails, JAIL_ADVICE, proveJail } from "../workers/confinement.js";
import type { Jail } from "../workers/jail/jail.js";
import { findToolchains, type Toolchains } from "../workers/jail/workshop.js";
import type { Confinement } from "../workers/worker.js";
import type { Settings } from "./settings.js";

export interface JailReport {
  readonly confinement: Confinement;
  /** Each names its cure. */
  readonly jailFault?: string;
  readonly labFault?: string;
  /** Which jail held, if one did. */
  readonly proof?: string;
}

const OPTIONAL_ADVICE = "Or, if you trust all who supply programs, set ARMCADE_JAIL=optional.";

function missingTools({ installed, limiter }: Toolchains): string | undefined {
  const lacking = ARCHITECTURES.filter(
    ({ name }) => !installed.some(({ architecture }) => architecture === name),
  );
  const packages = [...lacking.map(packagesFor), ...(limiter.length > 0 ? [] : ["util-linux"])];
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
): Promise<JailReport> {
  const found = ARMCADE_LAB === "on" ? await findToolchains() : undefined;
  const toolchains =
    found && found.installed.length > 0 && found.limiter.length > 0 ? found : undefined;
  const confinement = await proveJail(engine, toolchains, candidates);
  // The playground serves only its own user.
  if (isPlayground && found?.installed.length && !confinement.toolchains)
    return {
      confinement: { toolchains: found },
      jailFault: `Sources are assembled with no jail, so run only your own. ${JAIL_ADVICE}`,
    };
  const labFault =
    toolchains && !confinement.toolchains
      ? `No jail holds the assembler, so nothing is assembled. ${JAIL_ADVICE}`
      : found && missingTools(found);
  if (confinement.jail)
    return { confinement, labFault, proof: describeProof(confinement.jail, candidates) };
  if (isPlayground || ARMCADE_JAIL === "optional")
    return {
      confinement,
      jailFault: `There is no jail, so cartridges run with the bot's own rights. ${JAIL_ADVICE}`,
      labFault,
    };
  return {
    confinement: { lacksRequiredJail: true },
    jailFault: `There is no jail, so uploads do not run, and the cartridges of ARMCADE_CARTRIDGES run with the bot's own rights. ${JAIL_ADVICE} ${OPTIONAL_ADVICE}`,
    labFault,
  };
}

/** For `armcade judge`, which assembles other people's files. Throws if it may not. */
export async function inspectJailToJudge(settings: Settings, engine: Engine): Promise<JailReport> {
  const report = await inspectJail({ ...settings, ARMCADE_LAB: "on", isPlayground: true }, engine);
  if (!report.confinement.toolchains) throw new Error(report.labFault);
  if (!report.confinement.jail && settings.ARMCADE_JAIL === "required")
    throw new Error(
      `No jail holds the assembler, so a source could read your files. ${JAIL_ADVICE} ${OPTIONAL_ADVICE}`,
    );
  return report;
}
