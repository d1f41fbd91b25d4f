import type { Message } from "./request.js";

interface Edits {
  inFlight: number;
  newest: Message;
  /** The last edit that Discord confirmed, and how its sender can edit again. */
  landed?: { message: Message; resend: Resend };
}

type Resend = (message: Message) => Promise<unknown>;

const editing = new Map<string, Edits>();

/**
 * Taps on one board are answered side by side, so an older board can land after a newer one.
 * Queueing them could miss Discord's deadline. Instead the newest is sent again when that happens.
 */
export async function editInOrder(
  messageId: string,
  message: Message,
  send: () => Promise<unknown>,
  resend: Resend,
): Promise<void> {
  const edits = editing.get(messageId) ?? { inFlight: 0, newest: message };
  editing.set(messageId, edits);
  edits.newest = message;
  edits.inFlight++;
  try {
    await send();
    edits.landed = { message, resend };
  } finally {
    if (--edits.inFlight === 0) {
      editing.delete(messageId);
      const { newest, landed } = edits;
      if (landed && landed.message !== newest) {
        await editInOrder(messageId, newest, () => landed.resend(newest), landed.resend);
      }
    }
  }
}
