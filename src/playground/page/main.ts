import { begin, finish, forgetRequests, showBusy } from "./busy.js";
import { Composer } from "./composer.js";
import { byId, describe, element, targetOf } from "./dom.js";
import { jumpTo, removeMessage, showChannel, showMessage } from "./feed.js";
import { showModal } from "./modal.js";
import type { FromPage, Suggestion, ToPage } from "./protocol.js";
import { whenPointerIsUp } from "./scroll.js";

const RECONNECT_MS = 1000;
const STARTERS = 6;
const STOPPED = "The playground has stopped. This page will find it again when it starts.";

let socket: WebSocket;
/** The message to jump to, once its channel is shown. */
let sought = "";
const channels = byId("channels");
const players = byId<HTMLSelectElement>("player");
const locales = byId<HTMLSelectElement>("locale");
const composer = new Composer(send);
/** Kept for each tab, so that two tabs can be two players. */
const seat: { channel: number; player: number; locale: string } = JSON.parse(
  sessionStorage.getItem("seat") ?? '{ "channel": 0, "player": 0, "locale": "en-US" }',
);

function send(request: FromPage): boolean {
  const isUp = socket.readyState === WebSocket.OPEN;
  if (isUp) socket.send(JSON.stringify(begin(request)));
  else composer.complain(request.type === "suggest" ? STOPPED : `That was not sent. ${STOPPED}`);
  return isUp;
}

function sit(change: Partial<typeof seat>): void {
  sessionStorage.setItem("seat", JSON.stringify(Object.assign(seat, change)));
  for (const [at, button] of [...channels.children].entries())
    button.ariaCurrent = String(at === seat.channel);
  byId("channel-name").textContent = channels.children[seat.channel]?.textContent ?? "";
  forgetRequests();
  players.selectedIndex = seat.player;
  locales.value = seat.locale;
  if (!send({ type: "view", ...seat })) showChannel([], send);
}

function welcome(message: Extract<ToPage, { type: "welcome" }>): void {
  if (players.length === 0) {
    players.append(...message.players.map((name) => new Option(name)));
    locales.append(...message.locales.toSorted().map((locale) => new Option(locale)));
    channels.append(
      ...message.channels.map((name, channel) =>
        element("button", { onclick: () => sit({ channel }) }, name),
      ),
    );
  }
  composer.complain("");
  sit({});
}

function showStarters(starters: readonly Suggestion[]): void {
  const buttons = starters
    .slice(0, STARTERS)
    .map((each) => element("button", { onclick: () => composer.choose(each) }, ...describe(each)));
  byId("starters").replaceChildren(...buttons);
}

function receive(message: ToPage): void {
  if (message.type === "welcome") welcome(message);
  if (message.type === "channel") {
    showStarters(message.starters);
    showChannel(message.messages, send);
    jumpTo(sought);
    sought = "";
  }
  if (message.type === "located") {
    sought = message.message;
    sit({ channel: message.channel });
  }
  if (message.type === "message") {
    showMessage(message.message, send);
    showBusy();
  }
  if (message.type === "finished") finish(message.serial);
  if (message.type === "removed") removeMessage(message.id);
  if (message.type === "suggestions") composer.suggest(message.line, message.suggestions);
  if (message.type === "modal") showModal(message.modal, send);
  if (message.type === "problem") composer.complain(message.text, message.isOfComposer);
}

function connect(): void {
  socket = new WebSocket(`ws://${location.host}`);
  socket.onmessage = ({ data }): void => whenPointerIsUp(() => receive(JSON.parse(data)));
  socket.onclose = (): void => {
    forgetRequests();
    if (!byId("problem").textContent?.endsWith(STOPPED)) composer.complain(STOPPED);
    setTimeout(connect, RECONNECT_MS);
  };
}

byId("messages").onclick = (event): void => {
  const target = targetOf(event);
  if (!target) return;
  event.preventDefault();
  if (!jumpTo(target.message)) send({ type: "locate", target });
};
players.onchange = (): void => sit({ player: players.selectedIndex });
locales.onchange = (): void => sit({ locale: locales.value });
connect();
