import {
  ApplicationCommandType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits,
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
import { commandRules, enforce, invalid } from "./rules.js";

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
    enforce(commandRules, body);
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
      commands.map((command) => ({ type: 1, ...command, ...ids, id: snowflake() })),
    );
    return this.commandsOf(guild);
  }

  /** The commands that the actor's app offers. One registered globally and in the server comes twice. */
  commandsFor(actor: Actor): Definition[] {
    const install = actor.byUserInstall ? Install.UserInstall : Install.GuildInstall;
    const context = contextOf(actor);
    const global = this.commandsOf().filter(
      ({ contexts, integration_types: installs = this.installs }) =>
        installs.includes(install) && (contexts?.includes(context) ?? true),
    );
    const hasOwn = context === Context.Guild && !actor.byUserInstall;
    return [...global, ...(hasOwn ? this.commandsOf(actor.guild) : [])].filter(
      (command) => !isEntryPoint(command) && isAllowed(command, actor),
    );
  }

  private get installs(): Install[] {
    return [Install.GuildInstall, ...(this.takesUserInstalls ? [Install.UserInstall] : [])];
  }
}
