import { byId } from "./dom.js";
import { renderMessage } from "./message.js";
import type { MessageView, Send } from "./protocol.js";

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
  const same = after.filter(({ name }) => name === before[at]?.name);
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

export function showMessage(message: MessageView, send: Send, scrolls = true): void {
  const old = shown.get(message.id);
  const node = renderMessage(message, send);
  shown.set(message.id, node);
  if (old) {
    keepPictureSize(old, node);
    keepFocus(old, node, () => old.replaceWith(node));
    return;
  }
  feed.append(node);
  // The scroller is reversed, so 0 is its end.
  if (scrolls) byId("scroller").scrollTop = 0;
}

export function removeMessage(id: string): void {
  const old = shown.get(id);
  shown.delete(id);
  if (old) keepFocus(old, undefined, () => old.remove());
}

export function showChannel(messages: readonly MessageView[], send: Send): void {
  for (const id of [...shown.keys()]) removeMessage(id);
  for (const message of messages) showMessage(message, send, false);
  byId("scroller").scrollTop = 0;
}
