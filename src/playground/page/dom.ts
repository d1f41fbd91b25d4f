import type { Span, Suggestion, Target } from "./protocol.js";

type Child = Node | string | false | undefined;

/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { className }, ...children);
}

export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

function build(span: Span | string): Node | string {
  if (typeof span === "string") return span;
  const children = span.children.map(build);
  if (!span.target) return element(span.tag ?? "span", {}, ...children);
  // Only a fragment, so that no way of opening the link leaves the page.
  const { channel, message } = span.target;
  return element("a", { className: "link", href: `#${channel}/${message}` }, ...children);
}

/** Where the clicked link leads, if it is one that `markdown` made. */
export function targetOf(click: Event): Target | undefined {
  const link = (click.target as Element).closest<HTMLAnchorElement>("a.link");
  const [channel, message] = link?.hash.slice(1).split("/") ?? [];
  return channel && message ? { channel, message } : undefined;
}

export function markdown(className: string, { children }: Span): HTMLElement | false {
  return children.length > 0 && box(`markdown ${className}`, ...children.map(build));
}

export function describe({ label, detail }: Suggestion): HTMLElement[] {
  return [element("b", {}, label), element("span", {}, detail)];
}
