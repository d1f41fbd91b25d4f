import type { Span } from "./protocol.js";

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
  return typeof span === "string"
    ? span
    : element(span.tag ?? "span", {}, ...span.children.map(build));
}

export function markdown(className: string, { children }: Span): HTMLElement | false {
  return children.length > 0 && box(`markdown ${className}`, ...children.map(build));
}
