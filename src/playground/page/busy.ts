/** Shows which of the player's requests the bot has yet to answer. */
import { byId } from "./dom.js";
import type { FromPage, Numbered } from "./protocol.js";

/** The requests that have no control to show as busy. */
const SENT_AS_COMMANDS = ["command", "app", "submit"];

const unanswered = new Map<number, FromPage>();
let serial = 0;

/** Call this after a message is redrawn too. A busy control still takes a press. */
export function showBusy(): void {
  const requests = [...unanswered.values()];
  const isSending = requests.some(({ type }) => SENT_AS_COMMANDS.includes(type));
  byId("sending").textContent = isSending ? "Sending command…" : "";
  for (const control of document.querySelectorAll("[aria-busy]")) control.ariaBusy = null;
  for (const request of requests) {
    if (request.type !== "press") continue;
    const message = document.getElementById(request.message);
    const control = message?.querySelector(`[name="${CSS.escape(request.id)}"]`);
    if (control) control.ariaBusy = "true";
  }
}

/** Numbers a request that goes to the bot, and waits for it. Others pass unchanged. */
export function begin(request: FromPage): Numbered {
  if (!["press", ...SENT_AS_COMMANDS].includes(request.type)) return request;
  unanswered.set(++serial, request);
  showBusy();
  return { ...request, serial };
}

export function finish(answered: number): void {
  unanswered.delete(answered);
  showBusy();
}

export function forgetRequests(): void {
  unanswered.clear();
  showBusy();
}
