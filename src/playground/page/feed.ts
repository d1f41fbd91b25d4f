import { byId } from "./dom.js";
import { renderMessage } from "./message.js";
import type { FromPage, MessageView } from "./protocol.js";

const feed = byId("messages");
let shown = new Map<string, { revision: number; node: HTMLElement }>();

/** Redraws only what has changed, and keeps the keyboard on the control that it was on. */
export function showMessages(
  messages: readonly MessageView[],
  send: (request: FromPage) => void,
): void {
  const before = shown;
  shown = new Map();
  for (const message of messages) {
    const old = before.get(message.id);
    before.delete(message.id);
    if (old?.revision === message.revision) {
      shown.set(message.id, old);
      continue;
    }
    const node = renderMessage(message, (id, value) =>
      send({ type: "press", message: message.id, id, value }),
    );
    shown.set(message.id, { revision: message.revision, node });
    if (old) replace(old.node, node);
    else feed.append(node);
    // The scroller is reversed, so 0 is its end.
    if (!old) byId("scroller").scrollTop = 0;
  }
  for (const { node } of before.values()) node.remove();
  byId("welcome").classList.toggle("brief", messages.length > 0);
}

function replace(old: HTMLElement, node: HTMLElement): void {
  const focused =
    old.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  // Hold the picture's place while the next one loads.
  const [oldImage, image] = [old, node].map((each) =>
    each.querySelector<HTMLImageElement>(".embed img"),
  );
  if (oldImage?.naturalWidth && image)
    image.style.aspectRatio = `auto ${oldImage.naturalWidth} / ${oldImage.naturalHeight}`;
  old.replaceWith(node);
  if (focused)
    node
      .querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)
      ?.focus({ preventScroll: true });
}

export function clearMessages(): void {
  shown.clear();
  feed.replaceChildren();
}
