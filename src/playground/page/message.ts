import { appsButton } from "./apps.js";
import { box, element, markdown } from "./dom.js";
import type { ControlView, EmbedView, MessageView, Send } from "./protocol.js";

type Press = (id: string, value?: string) => void;

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger"];

function embed(view: EmbedView): HTMLElement {
  const { color, author, title, description, fields, image, footer } = view;
  const cells = fields.map(({ name, value, inline }) =>
    box(inline ? "field inline" : "field", markdown("field-name", name), markdown("", value)),
  );
  const node = box(
    image ? "embed with-image" : "embed",
    author && box("author", author),
    markdown("title", title),
    markdown("description", description),
    cells.length > 0 && box("fields", ...cells),
    image && element("img", { src: image.url, alt: image.description, loading: "lazy" }),
    footer && box("footer", footer),
  );
  if (color !== undefined) node.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return node;
}

function control({ id, label, disabled, style, options }: ControlView, press: Press): HTMLElement {
  if (!options) {
    const className = `button ${BUTTON_STYLES[style ?? 2]}`;
    return element("button", { className, name: id, disabled, onclick: () => press(id) }, label);
  }
  const menu = element(
    "select",
    { name: id, disabled, ariaLabel: label },
    element("option", { value: "", hidden: true }, label),
    ...options.map((option) => element("option", { value: option.value }, option.label)),
  );
  // On a closed menu these keys would choose at once, and so send.
  menu.onkeydown = (event): void => {
    const { key, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || !/^(Arrow.*|Page.*|Home|End|\S)$/u.test(key)) return;
    event.preventDefault();
    menu.showPicker?.();
  };
  menu.onchange = (): void => {
    press(id, menu.value);
    menu.value = "";
  };
  return menu;
}

function onlyYou(dismiss: () => void): HTMLElement {
  const button = element("button", { className: "link", onclick: dismiss }, "Dismiss message");
  return box("muted only-you", "Only you can see this • ", button);
}

function avatar({ isByUser, user = "" }: MessageView): HTMLElement {
  if (!isByUser) return element("img", { className: "avatar", src: "/icon.svg", alt: "" });
  const initials = user.match(/(?<!\S)\S/gu)?.join("");
  return element("div", { className: "avatar initials", ariaHidden: "true" }, initials);
}

function byline(message: MessageView, send: Send): HTMLElement {
  const { isByUser, user, createdAt, locale, apps } = message;
  return box(
    "byline",
    element("b", {}, isByUser ? user : "Armcade"),
    !isByUser && box("tag", "APP"),
    element("time", {}, new Date(createdAt).toLocaleTimeString(locale, { timeStyle: "short" })),
    apps.length > 0 && appsButton(message, send),
  );
}

export function renderMessage(message: MessageView, send: Send): HTMLElement {
  const press: Press = (id, value) => send({ type: "press", message: message.id, id, value });
  const { user, command, ephemeral, loading, content, embeds, files, rows } = message;
  return element(
    "article",
    { id: message.id, className: ephemeral ? "message ephemeral" : "message" },
    command && box("used", element("b", {}, user), " used ", element("mark", {}, command)),
    avatar(message),
    box(
      "body",
      byline(message, send),
      loading && box("muted", "Armcade is thinking…"),
      markdown("content", content),
      ...embeds.map(embed),
      ...files.map(({ name, url }) =>
        element("a", { className: "file", href: url, download: name }, name),
      ),
      ...rows.map((row) => box("row", ...row.map((each) => control(each, press)))),
      ephemeral && onlyYou(() => send({ type: "dismiss", message: message.id })),
    ),
  );
}
