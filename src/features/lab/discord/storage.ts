/** Warning a server's managers before its quota refuses a hand-in. */

import { button, customId, DANGER, row } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, requireServerManager, update } from "../../../bot/request.js";
import { MiB } from "../../../emulator/limits.js";
import { bytesUsed, readLedger } from "../../../programs/quota.js";
import { eraseTries } from "../course/teaching.js";
import { STUDENTS_CLAIM } from "../gradebook/students.js";

const WARN_AT_SHARE = 0.8;

async function readStorage(request: Request): Promise<{ isLow: boolean; text: string }> {
  const { store, installation } = request.arcade;
  const ledger = await readLedger(store, request.place.venue);
  const inMiB = (bytes: number): number => Math.ceil((10 * bytes) / MiB) / 10;
  const text = request.toPlayer("lab-storage", {
    used: inMiB(bytesUsed(ledger)),
    most: inMiB(installation.quota),
    students: inMiB(ledger.claims[STUDENTS_CLAIM]?.bytes ?? 0),
  });
  return { isLow: bytesUsed(ledger) >= WARN_AT_SHARE * installation.quota, text };
}

/** Never throws, since it follows an answer that must be given. */
export async function storageWarning(request: Request): Promise<Message | undefined> {
  const { toPlayer: t, managesServer } = request;
  const storage = managesServer ? await readStorage(request).catch(() => undefined) : undefined;
  if (!storage?.isLow) return undefined;
  return {
    content: `⚠️ ${storage.text} ${t("lab-storage-low")}`,
    components: [row(button(t("button-erase-tries"), customId("free storage"), DANGER))],
  };
}

export async function freeStorage(request: Request): Promise<Answer> {
  requireServerManager(request);
  await eraseTries(request);
  const { text } = await readStorage(request);
  return update({ content: `${request.toPlayer("lab-tries-erased")} ${text}` });
}
