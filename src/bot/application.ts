import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits as Permissions,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  Routes,
} from "discord.js";
import { COMMANDS } from "./commands/index.js";

export interface Credentials {
  readonly token: string;
  /** `rest.api`. Undefined for Discord itself. */
  readonly apiUrl?: string;
}

/** Discord will not have the bot, and trying again cannot help. The message says what can. */
export class RejectedError extends Error {}

export const TOKEN_ADVICE =
  "In the Developer Portal (https://discord.com/developers/applications), open your application, choose Bot, press Reset Token, and put the result in DISCORD_TOKEN.";

const INVITE_PERMISSIONS =
  Permissions.ViewChannel |
  Permissions.SendMessages |
  Permissions.EmbedLinks |
  Permissions.AttachFiles |
  Permissions.SendMessagesInThreads;

export function tokenRejected(): RejectedError {
  return new RejectedError(`Discord rejected DISCORD_TOKEN. ${TOKEN_ADVICE}`);
}

export function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return apiUrl ? { api: apiUrl } : {};
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** How many shards Discord advises. It is also the cheapest test of a token. */
export async function recommendedShards(credentials: Credentials): Promise<number> {
  const rest = new REST(restOptions(credentials)).setToken(credentials.token);
  try {
    return ((await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult).shards;
  } catch (error) {
    if ((error as { status?: number }).status === 401) throw tokenRejected();
    const where = credentials.apiUrl ? "DISCORD_API_URL" : "Discord";
    throw new Error(`Cannot reach ${where} (${(error as Error).message}). Check the network.`);
  }
}

export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
): Promise<void> {
  // Only global commands may say where they run.
  const everywhere = {
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  };
  const body = [...COMMANDS.values()].map((command) => {
    const { contexts = everywhere.contexts, ...definition } = command.definition;
    return { name: command.name, ...definition, ...(!guildId && { ...everywhere, contexts }) };
  });
  if (!guildId) {
    await rest.put(Routes.applicationCommands(applicationId), { body });
    return;
  }
  await rest
    .put(Routes.applicationGuildCommands(applicationId, guildId), { body })
    .catch((error) => {
      if (error.status !== 403 && error.status !== 404) throw error;
      throw new RejectedError(
        `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then start it again: ${inviteLink(applicationId)}`,
      );
    });
}
