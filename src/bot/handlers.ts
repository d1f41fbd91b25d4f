/** Finds the command or the control that an interaction is for. */

import {
  type APIApplicationCommandAutocompleteInteraction,
  ApplicationCommandType,
  InteractionType,
} from "discord.js";
import { keyBy } from "es-toolkit/array";
import { onceEach } from "../core/once-each.js";
import { Refusal } from "../core/refusal.js";
import { translatorFor } from "../core/wording/translate.js";
import type { Action, Choice, Command, Given, Handling } from "./command.js";
import type { Host } from "./feature.js";
import {
  controlParts,
  givenIn,
  invocationOf,
  type Repliable,
  targetMessageIn,
} from "./interaction.js";
import {
  type Answer,
  type Request,
  requireServerManager,
  requireServerWithBot,
} from "./request.js";

export interface Handler extends Omit<Handling, "controls" | "willRead"> {
  /** The answer may be ephemeral. */
  readonly whispers: boolean;
  willRead?(request: Request): string[] | undefined;
  run(request: Request): Answer | Promise<Answer>;
}

const tablesOf = onceEach(({ features }: Host) => {
  const commands = features.flatMap((each) => each.commands ?? []);
  const owners = [...commands, ...features.flatMap((each) => each.controls ?? [])];
  return {
    commands: keyBy(commands, ({ name }) => name),
    messageCommands: features.flatMap((each) => each.messageCommands ?? []),
    owners: new Map(
      owners.flatMap((owner) => Object.keys(owner.controls ?? {}).map((name) => [name, owner])),
    ),
  };
});

function actionOf(command: Command | undefined, subcommand = ""): Action | undefined {
  return typeof command?.run === "function" ? command.run : command?.run[subcommand];
}

/** A server can override who is offered a command, so each use is checked. */
async function runCommand(
  command: Command,
  action: Action,
  request: Request,
  given: Given,
): Promise<Answer> {
  if (command.needsBot) requireServerWithBot(request);
  if (command.isForManagers && (request.inServer || command.isForServers))
    requireServerManager(request);
  const answer = await action(request, given);
  return command.aside ? { ...answer, aside: await command.aside(request) } : answer;
}

function findHandler(interaction: Repliable, bot: Host): Handler {
  const { commands, messageCommands, owners } = tablesOf(bot);
  if (interaction.type !== InteractionType.ApplicationCommand) {
    const [name = "", ...args] = controlParts(interaction);
    const owner = owners.get(name);
    const control = owner?.controls?.[name];
    if (!control) throw new Refusal("refusal-unknown-control");
    return {
      ...owner,
      whispers: !!owner.modalWhispers,
      willRead: (request) => owner.willRead?.(request, ...args),
      run: (request) => control(request, ...args),
    };
  }
  const { data } = interaction;
  if (data.type === ApplicationCommandType.Message) {
    const chosen = messageCommands.find(({ name }) => name === data.name);
    if (chosen)
      return { whispers: true, run: (request) => chosen.run(request, targetMessageIn(data, bot)) };
  }
  if (data.type !== ApplicationCommandType.ChatInput) throw new Refusal("refusal-unknown");
  const [command, { subcommand }] = [commands[data.name], invocationOf(data)];
  const action = actionOf(command, subcommand);
  if (!command || !action) throw new Refusal("refusal-unknown");
  const [given, { whispers = false }] = [givenIn(data, bot), command];
  return {
    ...command,
    whispers: typeof whispers === "function" ? whispers(given, subcommand) : whispers,
    run: (request) => runCommand(command, action, request, given),
  };
}

/** Never throws: an interaction that is unknown or malformed gets a handler that fails. */
export function handlerOf(interaction: Repliable, bot: Host): Handler {
  try {
    return findHandler(interaction, bot);
  } catch (error) {
    return { whispers: true, ignoresSettings: true, run: () => Promise.reject(error) };
  }
}

export async function suggestionsFor(
  { data, guild_id, channel, locale }: APIApplicationCommandAutocompleteInteraction,
  bot: Host,
): Promise<Choice[]> {
  const { subcommand, sent } = invocationOf(data);
  const { name = "", value = "" } = sent.find((each) => "focused" in each && each.focused) ?? {};
  const option = actionOf(tablesOf(bot).commands[data.name], subcommand)?.options?.[name];
  const venue = guild_id ?? channel?.id ?? "";
  const toPlayer = translatorFor(locale);
  return option?.suggest?.({ arcade: bot.arcade, venue, toPlayer, typed: String(value) }) ?? [];
}
