import { Composer } from "./composer.js";
import { byId, element } from "./dom.js";
import { clearMessages, showMessages } from "./feed.js";
import { showModal } from "./modal.js";
import type { FromPage, ToPage } from "./protocol.js";

const RECONNECT_MS = 1000;
const STARTERS = 6;

let socket: WebSocket;
let channel = 0;
const players = byId<HTMLSelectElement>("player");
const locales = byId<HTMLSelectElement>("locale");
const composer = new Composer(send);

function send(request: FromPage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

function view(names: readonly string[], index: number): void {
  channel = index;
  const buttons = names.map((name, at) =>
    element("button", { ariaCurrent: String(at === index), onclick: () => view(names, at) }, name),
  );
  byId("channels").replaceChildren(...buttons);
  byId("channel-name").textContent = names[index] ?? "";
  clearMessages();
  send({ type: "view", channel, player: players.selectedIndex, locale: locales.value });
}

function welcome(message: Extract<ToPage, { type: "welcome" }>): void {
  if (players.length === 0) players.append(...message.players.map((name) => new Option(name)));
  if (locales.length === 0) {
    locales.append(...message.locales.toSorted().map((locale) => new Option(locale)));
    locales.value = "en-US";
  }
  for (const select of [players, locales])
    select.onchange = (): void => view(message.channels, channel);
  const starters = message.starters
    .slice(0, STARTERS)
    .map((starter) =>
      element(
        "button",
        { onclick: () => composer.choose(starter) },
        element("b", {}, starter.label),
        element("span", {}, starter.detail),
      ),
    );
  byId("starters").replaceChildren(...starters);
  composer.complain("");
  view(message.channels, channel);
}

function receive(message: ToPage): void {
  if (message.type === "welcome") welcome(message);
  if (message.type === "messages") showMessages(message.messages, send);
  if (message.type === "suggestions") composer.suggest(message.line, message.suggestions);
  if (message.type === "modal")
    showModal(message.modal, (values) => send({ type: "submit", values }));
  if (message.type === "problem") composer.complain(message.text, message.line);
}

function connect(): void {
  socket = new WebSocket(`ws://${location.host}`);
  socket.onmessage = ({ data }): void => receive(JSON.parse(data));
  socket.onclose = (): void => {
    composer.complain("The playground has stopped. This page will find it again when it starts.");
    setTimeout(connect, RECONNECT_MS);
  };
}

connect();
