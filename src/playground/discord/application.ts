import {
  ApplicationCommandType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits,
  PermissionsBitField,
} from "discord.js";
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

function isAllowed({ default_member_permissions: needed }: Definition, actor: Actor): boolean {
  if (!actor.guild || actor.seesEveryCommand || needed === undefined || needed === null)
    return true;
  const held = permissionsOf(actor);
  const isAdministrator = (held & PermissionFlagsBits.Administrator) !== 0n;
  return isAdministrator || (BigInt(needed) !== 0n && (held & BigInt(needed)) === BigInt(needed));
}

/** As Discord's settings name them: `ManageGuild` is Manage Server. */
function permissionNames(needed: bigint): string {
  // A command that lists no permission is for administrators alone.
  const names = new PermissionsBitField(needed || PermissionFlagsBits.Administrator).toArray();
  return names
    .map((name) => name.replace("Guild", "Server").replace(/\B[A-Z][a-z]/g, " $&"))
    .join(" and ");
}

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
    const ids = { application_id: APPLICATION_ID, guild_id: guild || undefined };
    this.registered.set(
      guild,
      commands.map((command) => ({
        type: 1,
        ...command,
        description: command.description ?? "",
        ...ids,
        id: snowflake(),
      })),
    );
    return this.commandsOf(guild);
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
      return `it needs the ${permissionNames(BigInt(here.default_member_permissions ?? 0))} permission`;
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
