import {
  type APIApplication,
  ApplicationIntegrationType,
  PermissionFlagsBits as Permissions,
  REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from "discord.js";
import { SetupError } from "../core/errors.js";
import { restOptions } from "./connection.js";

export interface Credentials {
  readonly token: string;
  /** `rest.api`. Undefined for Discord itself. */
  readonly apiUrl?: string;
}

export const TOKEN_ADVICE =
  "In the Developer Portal (https://discord.com/developers/applications), open your application, choose Bot, press Reset Token, and put the result in DISCORD_TOKEN.";

const INVITE_PERMISSIONS =
  Permissions.ViewChannel |
  Permissions.SendMessages |
  Permissions.EmbedLinks |
  Permissions.AttachFiles |
  Permissions.SendMessagesInThreads;

export function tokenRejected(): SetupError {
  return new SetupError(`Discord rejected DISCORD_TOKEN. ${TOKEN_ADVICE}`);
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&integration_type=1&scope=applications.commands`;
}

async function ask(credentials: Credentials, route: `/${string}`): Promise<unknown> {
  const rest = new REST(restOptions(credentials.apiUrl)).setToken(credentials.token);
  try {
    return await rest.get(route);
  } catch (error) {
    if ((error as { status?: number }).status === 401) throw tokenRejected();
    const where = credentials.apiUrl ? "DISCORD_API_URL" : "Discord";
    throw new Error(`Cannot reach ${where} (${(error as Error).message}). Check the network.`);
  }
}

/** Discord's advice on shards, and its count of logins. This request is also the cheapest test of a token. */
export function readGateway(credentials: Credentials): Promise<RESTGetAPIGatewayBotResult> {
  return ask(credentials, Routes.gatewayBot()) as Promise<RESTGetAPIGatewayBotResult>;
}

export function readApplication(credentials: Credentials): Promise<APIApplication> {
  return ask(credentials, Routes.currentApplication()) as Promise<APIApplication>;
}

export function takesUserInstalls({ integration_types_config: types }: APIApplication): boolean {
  return types?.[ApplicationIntegrationType.UserInstall] !== undefined;
}

/** The Developer Portal's settings that would keep the bot from working, each with its fix. */
export function faultsOf(application: APIApplication): string[] {
  return [
    application.interactions_endpoint_url &&
      "The application has an Interactions Endpoint URL, so Discord sends every command there and the bot hears none. Empty it on the Developer Portal's General Information page.",
    application.bot_require_code_grant &&
      "Requires OAuth2 Code Grant is on, so the invite link will not work. Turn it off on the Developer Portal's Bot page.",
  ].flatMap((fault) => fault || []);
}
