import type { AutocompleteInteraction, Interaction, REST, RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import { readSettings } from "../arcade/settings/settings.js";
import { COMMANDS, CONTROLS } from "./commands/index.js";
import { FloodGate } from "./flood.js";
import { Editor } from "./live/editor.js";
import { LiveBoards } from "./live/live-boards.js";
import { controlParts, followingFrom, type Installation, requestOf, typingOf } from "./reading.js";
import { type Answer, type Command, Objection, type Request, whisper } from "./request.js";
import { followUp, respond } from "./respond.js";
import { explain, type Outcome } from "./wording/failures.js";
import { translatorFor } from "./wording/translate.js";

export interface RouterOptions extends Installation {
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

function commandOf(interaction: Interaction): Command | undefined {
  return "commandName" in interaction ? COMMANDS.get(interaction.commandName) : undefined;
}

function contextOf(interaction: Interaction): object {
  return { command: commandOf(interaction)?.name, channel: interaction.channelId };
}

async function withSettings(interaction: RepliableInteraction, bare: Request): Promise<Request> {
  const [name = ""] = controlParts(interaction);
  if ((commandOf(interaction) ?? CONTROLS.get(name))?.ignoresSettings) return bare;
  const settings = await readSettings(bare.arcade.store, bare.place.venue);
  return { ...bare, ...followingFrom(settings, interaction.locale) };
}

function dispatch(interaction: RepliableInteraction, request: Request): Answer | Promise<Answer> {
  const [name = "", ...args] = controlParts(interaction);
  const [command, control] = [commandOf(interaction), CONTROLS.get(name)];
  if (command && interaction.isChatInputCommand()) return command.run(request, interaction.options);
  if (control) return control.run(request, ...args);
  throw new Objection("refusal-unknown");
}

/** Returns the handler of every interaction. It never throws, and ends once the boards are tidy. */
export function createRouter(
  options: RouterOptions,
  rest: REST,
): (interaction: Interaction) => Promise<void> {
  const { arcade, log, observe } = options;
  const gate = new FloodGate();
  const boards = new LiveBoards(new Editor(rest));

  async function answerTo(interaction: RepliableInteraction): Promise<Answered> {
    let toPlayer = translatorFor(interaction.locale);
    try {
      const bare = requestOf(interaction, options);
      return await gate.admit(bare.place.channel, bare.player.id, async () => {
        const request = await withSettings(interaction, bare);
        toPlayer = request.toPlayer;
        return { answer: await dispatch(interaction, request), outcome: "answered", request };
      });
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
    const whispers = commandOf(interaction)?.whispers ?? false;
    const landing = respond(
      interaction,
      answering.then(({ answer }) => answer),
      whispers,
    );
    const { answer, outcome, request } = await answering;
    const deliver = async (): Promise<Outcome> => {
      await landing;
      if (answer.aside) await followUp(interaction, answer.aside, "whisper");
      return outcome;
    };
    const reporting = report(interaction, began, deliver());
    if (request && answer.showing) {
      const way = { channel: request.place.channel, token: interaction.token, tokenAt };
      await boards.follow(
        request,
        answer.showing,
        landing.then((at) => at && { ...at, ...way }),
      );
    }
    if (request && answer.alsoChanged)
      await boards.follow(request, answer.alsoChanged, Promise.resolve(undefined));
    await reporting;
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
