/** Keeps what the player is using or reading in its place, while the feed changes around it. */
import { byId } from "./dom.js";

/** How long a touched board stays in place, for the next tap. */
const TOUCH_HOLD_MS = 5000;
/** A touch's click can come a little after the finger lifts. */
const CLICK_WAIT_MS = 100;

const scroller = byId("scroller");
const content = byId("content");
const feed = byId("messages");
const pill = byId("new-messages");

/** The message that the mouse is over, or that was touched last. */
let pointed: { id: string; until: number } | undefined;
/** The message that must not move. Its depth is from its last line to the feed's end. */
let anchor: { id: string; depth: number } | undefined;
/** Changes that wait for a pointer to lift, since redrawing a pressed button would lose its click. */
let waiting: (() => void)[] | undefined;
let release: number | undefined;

/** How far the view is from the feed's end. The scroller is reversed, so 0 is its end. */
const offset = (): number => Math.max(0, -scroller.scrollTop);
const isAtEnd = (): boolean => offset() < 1;
const bottomOf = (node: Element): number => node.getBoundingClientRect().bottom;
const depthOf = (node: Element): number => bottomOf(feed) - bottomOf(node);
const hasControls = (id: string): boolean => !!document.getElementById(id)?.querySelector(".row");

/** A feed that is shorter than the screen could not otherwise scroll that far. */
function makeRoom(distance: number): void {
  content.style.minHeight = distance > 0 ? `calc(100% + ${distance}px)` : "";
}

function scrollTo(distance: number): void {
  makeRoom(distance);
  scroller.scrollTop = -distance;
}

function restoreAnchor(): void {
  const node = anchor && document.getElementById(anchor.id);
  if (!anchor || !node) return;
  const shift = depthOf(node) - anchor.depth;
  anchor.depth += shift;
  if (Math.abs(shift) >= 0.5) scrollTo(Math.max(0, offset() + shift));
}

export const isOnBoard = (): boolean =>
  !!pointed && Date.now() < pointed.until && hasControls(pointed.id);

/** The board under the pointer, or else the lowest message in view. At the end, the view follows. */
function findAnchor(): Element | undefined {
  if (pointed && isOnBoard()) return byId(pointed.id);
  if (isAtEnd()) return undefined;
  const edge = bottomOf(scroller) - Number.parseFloat(getComputedStyle(scroller).paddingBottom);
  return [...feed.children].findLast((node) => node.getBoundingClientRect().top < edge);
}

function chooseAnchor(): void {
  restoreAnchor();
  const node = findAnchor();
  anchor = node && { id: node.id, depth: depthOf(node) };
  makeRoom(offset());
  if (isAtEnd()) pill.hidden = true;
}

function letGo(): void {
  [pointed, anchor] = [undefined, undefined];
}

export function scrollToEnd(): void {
  letGo();
  content.style.paddingBottom = "";
  scrollTo(0);
  pill.hidden = true;
}

export function scrollToMessage(node: Element): void {
  letGo();
  node.scrollIntoView({ block: "nearest" });
}

/** Changes the feed without moving the anchor. */
export function steadily(change: () => void): void {
  chooseAnchor();
  const board = anchor && hasControls(anchor.id) ? anchor.id : undefined;
  const bottom = board ? bottomOf(byId(board)) : 0;
  change();
  restoreAnchor();
  if (!board || hasControls(board) || pill.hidden) return;
  // The board has moved down, so the view follows, and its controls come back under the pointer.
  const until = pointed?.until ?? 0;
  scrollToEnd();
  const moved = feed.lastElementChild as Element;
  const shift = bottomOf(moved) - bottom;
  content.style.paddingBottom = `${Math.max(0, shift)}px`;
  pointed = { id: moved.id, until };
}

/** @param notice a short message that is shown in the pill itself */
export function announceNewMessage(notice?: string): void {
  pill.textContent = `${notice || "New messages"} ↓`;
  pill.hidden = isAtEnd();
}

export function whenPointerIsUp(change: () => void): void {
  if (waiting) waiting.push(change);
  else change();
}

function point({ target, pointerType }: PointerEvent): void {
  const id = (target as Element).closest(".message")?.id;
  const until = pointerType === "mouse" ? Number.POSITIVE_INFINITY : Date.now() + TOUCH_HOLD_MS;
  pointed = id ? { id, until } : undefined;
  chooseAnchor();
}

function lift(): void {
  clearTimeout(release);
  release = setTimeout(() => {
    const changes = waiting ?? [];
    waiting = undefined;
    for (const change of changes) change();
  }, CLICK_WAIT_MS);
}

scroller.onpointermove = point;
scroller.onpointerup = point;
scroller.onpointerdown = (event): void => {
  point(event);
  // The browser's own menus swallow the pointer's release.
  if (event.button !== 0 || (event.target as Element).closest("select")) return;
  clearTimeout(release);
  waiting ??= [];
};
scroller.onpointerleave = ({ pointerType }): void => {
  if (pointerType === "mouse") pointed = undefined;
};
scroller.onscroll = chooseAnchor;
pill.onclick = scrollToEnd;
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
  addEventListener(type, lift);
// A picture changes its message's height as it loads.
new ResizeObserver(restoreAnchor).observe(feed);
