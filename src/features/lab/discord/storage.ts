/** Warning a server's managers before its quota refuses a hand-in. */

import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, requireServerManager, update } from "../../../bot/request.js";
import { eraseTries, readStorage } from "../course/teaching.js";
import { describeStorage, renderStorageWarning } from "./views/teaching.js";

const WARN_AT_SHARE = 0.8;

/** Never throws, since it follows an answer that must be given. */
export async function storageWarning(request: Request): Promise<Message | undefined> {
  if (!request.managesServer) return undefined;
  const storage = await readStorage(request).catch(() => undefined);
  const isLow = storage && storage.used >= WARN_AT_SHARE * storage.quota;
  return isLow ? renderStorageWarning(request.toPlayer, storage) : undefined;
}

export async function freeStorage(request: Request): Promise<Answer> {
  const { toPlayer: t } = request;
  requireServerManager(request);
  await eraseTries(request);
  return update({
    content: `${t("lab-tries-erased")} ${describeStorage(t, await readStorage(request))}`,
  });
}
