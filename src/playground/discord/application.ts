import {
  ApplicationCommandType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits,
  PermissionsBitField,
} from "discord.js";
import { isNil } from "es-toolkit/predicate";
import type { Definition } from "./command-line.js";
import {
  type Actor,
  APPLICATION_ID,
  ApiError,
  contextOf,
  permissionsOf,
  snowflake,
} from "./model.js";
import { enforceCommands, invalid, isMessageCommand } from "./rules.js";

const GLOBAL = "";

const isEntryPoint = ({ type }: { type?: number }): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

/** A command that lists no permission is for administrators alone. */
const neededFor = ({ default_member_permissions: listed }: Definition): PermissionsBitField =>
  new PermissionsBitField(BigInt(listed ?? 0) || PermissionFlagsBits.Administrator);

function isAllowed(command: Definition, actor: Actor): boolean {
  if (!actor.guild || actor.seesEveryCommand || isNil(command.default_member_permissions))
    return true;
  return new PermissionsBitField(permissionsOf(actor)).has(neededFor(command));
}

/** As Discord's settings name it: `ManageGuild` is Manage Server. */
const inSettings = (permission: string): string =>
  permission.replace("Guild", "Server").replace(/\B[A-Z][a-z]/g, " $&");

/** What the Developer Portal has set for the bot, and its commands: the global ones, and each server's. */
export class Application {
  takesUserInstalls = false;
  interactionsEndpoint: string | null = null;
  requiresCodeGrant = false;
  private readonly registered = new Map<string, Definition[]>();

  get payload(): object {
    return {
      id: APPLICATION_ID,
      name: "Armcade",
      bot_require_code_grant: this.requiresCodeGrant,
      interactions_endpoint_url: this.interactionsEndpoint,
      integration_types_config: Object.fromEntries(this.installs.map((type) => [type, {}])),
    };
  }

  commandsOf(guild = GLOBAL): Definition[] {
    return this.registered.get(guild) ?? [];
  }

  register(body: unknown, guild = GLOBAL): Definition[] {
    enforceCommands(body);
    const commands = body as Definition[];
    if (this.commandsOf(guild).some(isEntryPoint) && !commands.some(isEntryPoint))
      throw new ApiError(400, 50240, "A bulk update cannot remove the Entry Point command.");
    for (const { name, contexts, integration_types: installs } of commands) {
      if (guild && (contexts || installs)) throw invalid(`only a global ${name} has contexts`);
      if (installs?.some((type) => !this.installs.includes(type)))
        throw invalid(`${name} has an integration type that the application lacks`);
    }
    const stored = commands.map((command) => ({
      type: 1,
      ...command,
      description: command.description ?? "",
      application_id: APPLICATION_ID,
      guild_id: guild || undefined,
      id: snowflake(),
    }));
    this.registered.set(guild, stored);
    return stored;
  }

  /** The slash commands that the actor's app offers. One registered globally and in the server comes twice. */
  commandsFor(actor: Actor): Definition[] {
    return this.offeredTo(actor).filter((command) => !isMessageCommand(command));
  }

  messageCommandsFor(actor: Actor): Definition[] {
    return this.offeredTo(actor).filter(isMessageCommand);
  }

  /** Why the actor's app does not offer a registered slash command. Undefined for any other name. */
  whyNotOffered(name: string, actor: Actor): string | undefined {
    const isNamed = (command: Definition): boolean =>
      command.name === name && !isMessageCommand(command);
    if (this.commandsFor(actor).some(isNamed)) return undefined;
    const here = this.commandsAt(actor).find(isNamed);
    if (here)
      return `it needs the ${neededFor(here).toArray().map(inSettings).join(" and ")} permission`;
    const elsewhere = [...this.registered.values()].flat().find(isNamed);
    if (!elsewhere) return undefined;
    const isForServers = elsewhere.contexts?.every((context) => context === Context.Guild) ?? true;
    return isForServers && !actor.guild
      ? "it works only in a server"
      : "the bot is not installed here";
  }

  private offeredTo(actor: Actor): Definition[] {
    return this.commandsAt(actor).filter((command) => isAllowed(command, actor));
  }

  /** The commands of the actor's channel, whatever the actor's permissions. */
  private commandsAt(actor: Actor): Definition[] {
    const install = actor.byUserInstall ? Install.UserInstall : Install.GuildInstall;
    const context = contextOf(actor);
    const global = this.commandsOf().filter(
      ({ contexts, integration_types: installs = this.installs }) =>
        installs.includes(install) && (contexts?.includes(context) ?? true),
    );
    const hasOwn = context === Context.Guild && !actor.byUserInstall;
    return [...global, ...(hasOwn ? this.commandsOf(actor.guild) : [])].filter(
      (command) => !isEntryPoint(command),
    );
  }

  private get installs(): Install[] {
    return [Install.GuildInstall, ...(this.takesUserInstalls ? [Install.UserInstall] : [])];
  }
}
