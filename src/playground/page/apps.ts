/** The menu of message commands. It lies outside the feed, so an edit does not close it. */
import { byId, element } from "./dom.js";
import type { MessageView, Send } from "./protocol.js";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const menu = byId("apps");

/** Under the button, or above it where there is no room. */
function place(button: HTMLElement): void {
  const { top, bottom, right } = button.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  menu.style.left = `${Math.max(0, right - width)}px`;
  menu.style.top = `${bottom + height > innerHeight ? Math.max(0, top - height) : bottom}px`;
}

function open(button: HTMLElement, { id, apps }: MessageView, send: Send): void {
  const close = (): void => {
    menu.hidePopover();
    // The message may have been redrawn or removed since.
    const opener = document.getElementById(id)?.querySelector<HTMLElement>(".apps");
    (opener ?? byId("line")).focus({ preventScroll: true });
  };
  const items = apps.map(({ name, label }) => {
    const onclick = (): void => {
      close();
      send({ type: "app", message: id, name });
    };
    return element("button", { role: "menuitem", onclick }, label);
  });
  menu.onkeydown = (event): void => {
    const step = STEPS[event.key];
    const at = items.indexOf(event.target as HTMLButtonElement);
    if (step) items.at((at + step) % items.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  menu.replaceChildren(...items);
  menu.showPopover();
  place(button);
  items[0]?.focus();
}

export function appsButton(message: MessageView, send: Send): HTMLElement {
  const properties = { className: "apps", name: "Apps", ariaHasPopup: "menu" };
  const button = element("button", properties, "Apps");
  button.onclick = (): void => open(button, message, send);
  return button;
}
