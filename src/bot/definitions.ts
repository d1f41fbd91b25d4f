/** The commands as Discord is told of them. */

import {
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  ApplicationCommandType as Kind,
  Locale,
  PermissionFlagsBits,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { Arcade } from "../core/arcade.js";
import { capitalize } from "../core/wording/escape.js";
import { inEnglish, translatorFor } from "../core/wording/translate.js";
import type { Command } from "./command.js";
import type { Host } from "./feature.js";

/** In each of Discord's locales that has a catalog. */
function described(id: string): object {
  const translated = Object.values(Locale).filter((locale) => translatorFor(locale) !== inEnglish);
  return {
    description: inEnglish(id),
    description_localizations: Object.fromEntries(
      translated.map((locale) => [locale, translatorFor(locale)(id)]),
    ),
  };
}

function optionsOf(arcade: Arcade, command: string, run: Command["run"]): object[] | undefined {
  if (typeof run !== "function")
    return Object.entries(run).map(([name, action]) => ({
      type: Type.Subcommand,
      name,
      ...described(`command-${command}-${name}`),
      options: optionsOf(arcade, command, action),
    }));
  if (!run.options) return undefined;
  return Object.entries(run.options).map(([name, option]) => ({
    type: Type[capitalize(option.type) as keyof typeof Type],
    name,
    ...described(option.about ?? `command-${command}-${name}`),
    required: option.required,
    choices: option.choices?.(arcade),
    autocomplete: option.suggest && true,
    ...option.bounds,
  }));
}

/** Only a global command may say where it runs. */
function placesOf(
  { isForServers, needsBot }: Partial<Command>,
  installs?: readonly Install[],
): object {
  if (!installs) return {};
  const types = installs.filter((type) => type === Install.GuildInstall || !needsBot);
  const inGroups = types.includes(Install.UserInstall) ? [Context.PrivateChannel] : [];
  const contexts = [Context.Guild, ...(isForServers ? [] : [Context.BotDM, ...inGroups])];
  return { integration_types: types, contexts };
}

/** @param installs for global commands: how the application can be installed */
export function definitionsOf({ arcade, features }: Host, installs?: readonly Install[]): object[] {
  const slashCommands = features.flatMap(({ commands = [] }) => commands);
  const inMenus = features.flatMap(({ messageCommands = [] }) => messageCommands);
  return [
    ...slashCommands.map((command) => ({
      name: command.name,
      ...described(`command-${command.name}`),
      options: optionsOf(arcade, command.name, command.run),
      // Discord's OpenAPI description wants an integer here.
      default_member_permissions: command.isForManagers && Number(PermissionFlagsBits.ManageGuild),
      ...placesOf(command, installs),
    })),
    ...inMenus.map(({ name }) => ({ name, type: Kind.Message, ...placesOf({}, installs) })),
  ];
}
