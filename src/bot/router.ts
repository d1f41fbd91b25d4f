import type { AutocompleteInteraction, Interaction, REST, RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import { COMMANDS, CONTROLS, MESSAGE_COMMANDS } from "../cli/features.js";
import type { Ticket } from "../core/queues.js";
import { Refusal } from "../core/refusal.js";
import { readSettings } from "../core/settings.js";
import { translatorFor } from "../core/wording/translate.js";
import { LiveBoards } from "../features/play/discord/live-boards.js";
import { isPrivate } from "../features/play/sessions/session.js";
import { Editor } from "./editor.js";
import { explain, type Outcome } from "./failures.js";
import { FloodGate } from "./flood.js";
import {
  controlParts,
  fromSettings,
  type RequestOptions,
  requestOf,
  typingOf,
} from "./interaction.js";
import { sendOrFallBack } from "./payload.js";
import { type Answer, type Command, type Request, whisper } from "./request.js";
import { Responder } from "./respond.js";

export interface RouterOptions extends RequestOptions {
  readonly log: Logger;
  /** Called once for each interaction, when Discord has taken its answer or failed to. */
  readonly observe?: (outcome: Outcome | "undelivered", seconds: number) => void;
}

/** Discord's limit. */
const SUGGESTIONS_MAX = 25;

interface Answered {
  readonly answer: Answer;
  readonly outcome: Outcome;
  readonly request?: Request;
}

interface Handler extends Pick<Command, "ignoresSettings" | "makesMoves"> {
  run(request: Request): Answer | Promise<Answer>;
}

function commandOf(interaction: Interaction): Command | undefined {
  return "commandName" in interaction ? COMMANDS.get(interaction.commandName) : undefined;
}

function mayWhisper(interaction: Interaction): boolean {
  if (interaction.isModalSubmit())
    return !!CONTROLS.get(interaction.customId.split(":")[0] ?? "")?.modalWhispers;
  if (!interaction.isChatInputCommand()) return interaction.isMessageContextMenuCommand();
  const { whispers = false } = commandOf(interaction) ?? {};
  return typeof whispers === "function" ? whispers(interaction.options) : whispers;
}

function contextOf(interaction: Interaction): object {
  return { command: commandOf(interaction)?.name, channel: interaction.channelId };
}

/** The command, or the control, with what it was given. */
function handlerOf(interaction: RepliableInteraction): Handler {
  const command = commandOf(interaction);
  if (command && interaction.isChatInputCommand())
    return { ...command, run: (request) => command.run(request, interaction.options) };
  if (interaction.isMessageContextMenuCommand()) {
    const chosen = MESSAGE_COMMANDS.find(({ name }) => name === interaction.commandName);
    if (chosen) return { run: (request) => chosen.run(request, interaction.targetMessage) };
  }
  const [name = "", ...args] = controlParts(interaction);
  const control = CONTROLS.get(name);
  if (control) return { ...control, run: (request) => control.run(request, ...args) };
  throw new Refusal("refusal-unknown");
}

/** Returns the handler for all interactions, which never throws and resolves once boards are tidied. */
export function createRouter(
  options: RouterOptions,
  rest: REST,
): (interaction: Interaction) => Promise<void> {
  const { arcade, log, observe } = options;
  const gate = new FloodGate();
  const editor = new Editor(rest);
  const boards = new LiveBoards(editor);

  async function answerTo(interaction: RepliableInteraction): Promise<Answered> {
    let toPlayer = translatorFor(interaction.locale);
    try {
      const bare = requestOf(interaction, options);
      const handler = handlerOf(interaction);
      const { place, player } = bare;
      const handle = async (leaveGate: () => void, ticket?: Ticket): Promise<Answered> => {
        const settings = handler.ignoresSettings
          ? bare.settings
          : await readSettings(arcade.store, place.venue);
        const request = {
          ...bare,
          ticket,
          leaveGate,
          ...fromSettings(settings, interaction.locale),
        };
        toPlayer = request.toPlayer;
        return { answer: await handler.run(request), outcome: "answered", request };
      };
      return await gate.admit(place.channel, player.id, (leave) =>
        handler.makesMoves
          ? arcade.queues.withTicket([place.channel, player.id], (ticket) => handle(leave, ticket))
          : handle(leave),
      );
    } catch (err) {
      const { outcome, message } = explain(toPlayer, err);
      if (outcome === "failed") log.error({ err, ...contextOf(interaction) }, "A request failed");
      return { answer: whisper(message), outcome };
    }
  }

  async function report(
    interaction: Interaction,
    began: number,
    delivery: Promise<Outcome>,
  ): Promise<void> {
    const outcome = await delivery.catch((err) => {
      log.warn(
        { err, ...contextOf(interaction) },
        "Discord did not take an answer; any move stands",
      );
      return "undelivered" as const;
    });
    observe?.(outcome, (performance.now() - began) / 1000);
  }

  async function serve(interaction: RepliableInteraction): Promise<void> {
    const [began, tokenAt] = [performance.now(), Date.now()];
    const answering = answerTo(interaction);
    const responder = new Responder(interaction, log);
    const landing = responder.respond(
      answering.then(({ answer }) => ({ ...answer, needsId: !!(answer.showing ?? answer.later) })),
      mayWhisper(interaction),
    );
    const { answer, outcome, request } = await answering;
    const deliver = async (): Promise<Outcome> => {
      await landing;
      if (answer.aside) await responder.followUp(answer.aside, "whisper");
      return outcome;
    };
    const reporting = report(interaction, began, deliver());
    const way = { channel: interaction.channelId ?? "", token: interaction.token, tokenAt };
    if (request && answer.showing) {
      const isOwn = isPrivate(answer.showing.session);
      // A board that the channel cannot see must not take the place of one that it can.
      const address = landing.then((at) =>
        at && (isOwn || !at.isPrivate) ? { ...at, ...way } : undefined,
      );
      await boards.follow(request, answer.showing, tokenAt, address);
    }
    if (request && answer.alsoChanged) await boards.follow(request, answer.alsoChanged, tokenAt);
    await reporting;
    const [later, landed] = await Promise.all([answer.later, landing.catch(() => undefined)]);
    if (request && later && landed)
      await sendOrFallBack(later, { t: request.toPlayer, log }, (message) =>
        editor.edit(request.application, { ...landed, ...way }, message, false),
      ).catch((err) => log.warn({ err, ...contextOf(interaction) }, "An answer was not updated"));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<Outcome> {
    const choices = await commandOf(interaction)?.suggest?.(typingOf(interaction, arcade));
    await interaction.respond(choices?.slice(0, SUGGESTIONS_MAX) ?? []);
    return "answered";
  }

  return async (interaction: Interaction): Promise<void> => {
    if (interaction.isAutocomplete())
      await report(interaction, performance.now(), suggest(interaction));
    else if (interaction.isRepliable()) await serve(interaction);
  };
}
