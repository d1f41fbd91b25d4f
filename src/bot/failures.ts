import { MENDS } from "../core/keys.js";
import { Refusal } from "../core/refusal.js";
import type { Translate } from "../core/wording/translate.js";
import { EngineError } from "../emulator/engine.js";
import { describeSourceFault } from "../programs/wording.js";
import { StoreError, UnreadableRecordError } from "../store/errors.js";
import { BuildError } from "../toolchain/fault.js";
import { WorkerError } from "../workers/failure.js";
import { EMBED_COLORS } from "./embeds.js";
import type { Message } from "./message.js";

export type Outcome = "answered" | "refused" | "failed";

/** What to tell the player. Any error but a refusal or a source's fault is for the operator to look into too. */
export function explain(t: Translate, error: unknown): { outcome: Outcome; message: Message } {
  if (error instanceof Refusal) return { outcome: "refused", message: error.wordFor(t) };
  if (!(error instanceof BuildError))
    return { outcome: "failed", message: { content: describeFailure(t, error) } };
  const embeds = [{ color: EMBED_COLORS.lost, description: describeSourceFault(t, error.fault) }];
  return { outcome: "refused", message: { content: t("refusal-not-built"), embeds } };
}

function describeFailure(t: Translate, error: unknown): string {
  if (error instanceof StoreError)
    return t(error.uncertain ? "failure-store-unsure" : "failure-store");
  if (error instanceof WorkerError) return t("failure-worker");
  if (error instanceof EngineError) return t("failure-engine", { cause: error.message });
  if (!(error instanceof UnreadableRecordError)) return t("failure-other");
  if (error.kind === "newer") return t("failure-newer");
  return `${t("failure-damaged")} ${t(MENDS[error.key.split(":")[0] ?? ""] ?? "failure-mend-other")}`;
}
