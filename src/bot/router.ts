/** Takes an interaction to its command, and the answer back to Discord. */

import { InteractionType, type REST } from "discord.js";
import { keys } from "../core/keys.js";
import type { Ticket } from "../core/queues.js";
import { readSettings } from "../core/settings.js";
import { translatorFor } from "../core/wording/translate.js";
import type { Address } from "./editor.js";
import { explain, type Outcome } from "./failures.js";
import type { Host } from "./feature.js";
import { FloodGate } from "./flood.js";
import { type Handler, handlerOf, suggestionsFor } from "./handlers.js";
import { fromSettings, type Interaction, type Repliable, requestOf } from "./interaction.js";
import { type Answer, type Request, whisper } from "./request.js";
import { type Landed, Responder } from "./respond.js";

/** Called once for each interaction, when Discord has taken its answer or failed to. */
export type Observer = (outcome: Outcome | "undelivered", seconds: number) => void;

interface Answered {
  readonly answer: Answer;
  readonly outcome: Outcome;
}

function contextOf({ data, channel }: Interaction): object {
  return { command: "name" in data ? data.name : undefined, channel: channel?.id };
}

/** Reads the venue's settings, and in the same round whatever the handler is known to need. */
async function withSettings(request: Request, handler: Handler, locale: string): Promise<Request> {
  if (handler.ignoresSettings) return request;
  const { store } = request.arcade;
  const { venue } = request.place;
  // A request that is still ahead could change the records after they were fetched.
  const needed = (request.ticket?.isFirst && handler.willRead?.(request)) || [];
  const wanted = [keys.settings(venue), ...needed];
  const records = await store.fetch(wanted);
  const fetched = new Map(wanted.map((key, index) => [key, records[index]]));
  const settings = await store.transact((reader) => readSettings(reader, venue), fetched);
  return { ...request, fetched, ...fromSettings(settings, locale) };
}

/** Returns the handler for all interactions, which never throws and resolves once all is tidied. */
export function createRouter(
  bot: Host,
  rest: REST,
  observe?: Observer,
): (interaction: Interaction) => Promise<void> {
  const { log, queues } = bot.arcade;
  const gate = new FloodGate();

  async function answerTo(interaction: Repliable, handler: Handler): Promise<Answered> {
    const { locale } = interaction;
    let toPlayer = translatorFor(locale);
    try {
      const bare = requestOf(interaction, bot);
      const { place, player } = bare;
      const handle = async (leaveGate: () => void, ticket?: Ticket): Promise<Answered> => {
        const request = await withSettings({ ...bare, ticket, leaveGate }, handler, locale);
        toPlayer = request.toPlayer;
        return { answer: await handler.run(request), outcome: "answered" };
      };
      return await gate.admit(place.channel, player.id, (leave) =>
        handler.makesMoves
          ? queues.withTicket([place.channel, player.id], (ticket) => handle(leave, ticket))
          : handle(leave),
      );
    } catch (err) {
      const { outcome, message } = explain(toPlayer, err);
      if (outcome === "failed") log.error({ err, ...contextOf(interaction) }, "A request failed");
      return { answer: whisper(message), outcome };
    }
  }

  return async (interaction) => {
    const [began, tokenAt] = [performance.now(), Date.now()];
    const responder = new Responder(rest, interaction, log);
    const report = async (delivery: Promise<Outcome>): Promise<void> => {
      const outcome = await delivery.catch((err) => {
        const context = { err, ...contextOf(interaction) };
        log.warn(context, "Discord did not take an answer; any move stands");
        return "undelivered" as const;
      });
      observe?.(outcome, (performance.now() - began) / 1000);
    };
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const suggesting = suggestionsFor(interaction, bot).then((all) => responder.suggest(all));
      return report(suggesting.then(() => "answered"));
    }

    const handler = handlerOf(interaction, bot);
    const answering = answerTo(interaction, handler);
    const landing = responder.respond(
      answering.then(({ answer }) => ({ ...answer, needsId: !!answer.afterwards })),
      handler.whispers,
    );
    const { answer, outcome } = await answering;
    const { next } = answer;
    const following = landing.then(() =>
      next && next.kind !== "modal" ? responder.followUp(next.message, next.kind) : undefined,
    );
    const delivery = following.then(async () => {
      if (answer.aside) await responder.followUp(answer.aside, "whisper");
      return outcome;
    });
    const way = { channel: interaction.channel?.id ?? "", token: interaction.token, tokenAt };
    const addressOf = (sent: typeof landing): Promise<(Address & Landed) | undefined> =>
      sent.then((at) => at && { ...at, ...way }).catch(() => undefined);
    await Promise.all([
      report(delivery),
      answer.afterwards?.(addressOf(landing)),
      next?.afterwards?.(addressOf(following)),
    ]);
  };
}
