import { byId } from "./dom.js";
import { renderMessage } from "./message.js";
import type { MessageView, Send } from "./protocol.js";
import { announceNewMessage, isOnBoard, scrollToEnd, scrollToMessage, steadily } from "./scroll.js";

const HIGHLIGHT = "#5865f24d";
const HIGHLIGHT_MS = 1500;

const feed = byId("messages");
const shown = new Map<string, HTMLElement>();

/** Focus stays on its control, or moves to the next enabled one, or else to the composer. */
function keepFocus(old: HTMLElement, node: HTMLElement | undefined, change: () => void): void {
  const controlsOf = (message?: HTMLElement): HTMLButtonElement[] => [
    ...(message?.querySelectorAll<HTMLButtonElement>("button, select") ?? []),
  ];
  const before = controlsOf(old);
  const at = before.indexOf(document.activeElement as HTMLButtonElement);
  change();
  if (at < 0) return;
  const after = controlsOf(node);
  // The board may have moved down, to a message of its own.
  const everywhere = [...after, ...controlsOf(feed).filter((control) => control.closest(".row"))];
  const same = everywhere.filter(({ name }) => name === before[at]?.name);
  // A second Enter must not dismiss a board that has just lost its controls.
  const others = [...after.slice(at), ...after].filter((control) => control.closest(".row"));
  const next = [...same, ...others].find(({ disabled }) => !disabled);
  (next ?? byId("line")).focus({ preventScroll: true });
}

/** Holds the picture's place while the next one loads. */
function keepPictureSize(old: HTMLElement, node: HTMLElement): void {
  const [oldImage, image] = [old, node].map((each) =>
    each.querySelector<HTMLImageElement>(".embed img"),
  );
  if (oldImage?.naturalWidth && image)
    image.style.aspectRatio = `auto ${oldImage.naturalWidth} / ${oldImage.naturalHeight}`;
}

function draw(message: MessageView, send: Send): void {
  const old = shown.get(message.id);
  const node = renderMessage(message, send);
  shown.set(message.id, node);
  if (old) {
    keepPictureSize(old, node);
    keepFocus(old, node, () => old.replaceWith(node));
  } else feed.append(node);
}

function erase(id: string): void {
  const old = shown.get(id);
  shown.delete(id);
  if (old) keepFocus(old, undefined, () => old.remove());
}

export function showMessage(message: MessageView, send: Send): void {
  const isNew = !shown.has(message.id);
  steadily(() => draw(message, send));
  if (!isNew) return;
  // Scrolling to a tap's refusal would put another control under the player's next tap.
  const isRefusal =
    message.ephemeral && !message.command && message.embeds.length + message.rows.length === 0;
  if (isRefusal && isOnBoard())
    announceNewMessage(shown.get(message.id)?.querySelector(".content")?.textContent ?? "");
  else if (message.isOwn) scrollToEnd();
  else announceNewMessage();
}

export function removeMessage(id: string): void {
  steadily(() => erase(id));
}

/** Returns false if the message is not in this channel. */
export function jumpTo(id: string): boolean {
  const node = shown.get(id);
  if (!node) return false;
  scrollToMessage(node);
  node.animate({ backgroundColor: [HIGHLIGHT, "transparent"] }, HIGHLIGHT_MS);
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
  return true;
}

export function showChannel(messages: readonly MessageView[], send: Send): void {
  for (const id of [...shown.keys()]) erase(id);
  for (const message of messages) draw(message, send);
  scrollToEnd();
}
