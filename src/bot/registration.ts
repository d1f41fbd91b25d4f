/** Registers the commands in one server or globally, and removes them from the other scope. */
import { setTimeout } from "node:timers/promises";
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  type Client,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import { z } from "zod";
import { MINUTE, SECOND } from "../core/calendar.js";
import type { Store } from "../store/store.js";
import {
  faultsOf,
  inviteLink,
  RejectedError,
  takesUserInstalls,
  userInstallLink,
} from "./application.js";

const BACKOFF = { first: SECOND, most: 10 * MINUTE };
/**
 * The first release did not record where it registered commands, so a bot in at most this many
 * servers checks each of them.
 */
const SERVERS_SEARCHED = 25;

/** What Discord is told of a command. */
export interface Registered {
  readonly name: string;
  readonly definition:
    | Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, "name" | "contexts">
    | { readonly type: ApplicationCommandType.Message };
  /** The command is not offered in DMs. */
  readonly isForServers?: boolean;
  /** The command is not offered through a user install. */
  readonly needsBot?: boolean;
}

interface Registrar {
  readonly client: Client<true>;
  readonly store: Store;
  readonly commands: readonly Registered[];
  readonly guildId: string | undefined;
}

const isUnreachable = (error: unknown): boolean =>
  [403, 404].includes((error as { status?: number }).status ?? 0);

/** Only a global command may say where it runs. */
function definitions(commands: readonly Registered[], installs?: readonly Install[]): object[] {
  return commands.map(({ name, definition, isForServers, needsBot }) => {
    if (!installs) return { name, ...definition };
    const types = installs.filter((type) => type === Install.GuildInstall || !needsBot);
    const inGroups = types.includes(Install.UserInstall) ? [Context.PrivateChannel] : [];
    const contexts = [Context.Guild, ...(isForServers ? [] : [Context.BotDM, ...inGroups])];
    return { name, ...definition, integration_types: types, contexts };
  });
}

/** An application with Activities has an Entry Point command, which Discord refuses to delete. */
async function replace({ rest }: Client, route: `/${string}`, ours: object[]): Promise<void> {
  const query = new URLSearchParams({ with_localizations: "true" });
  const old = (await rest.get(route, { query })) as APIApplicationCommand[];
  const kept = old.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (ours.length > 0 || old.length > kept.length)
    await rest.put(route, { body: [...ours, ...kept] });
}

async function register({ client, store, commands, guildId }: Registrar): Promise<void> {
  const { log } = store;
  const application = (await client.rest.get(Routes.currentApplication())) as APIApplication;
  for (const fault of faultsOf(application)) log.error(fault);
  const { id } = client.application;
  const takesUsers = !guildId && takesUserInstalls(application);
  const installs = [Install.GuildInstall, ...(takesUsers ? [Install.UserInstall] : [])];
  const inServer = (guild: string): `/${string}` => Routes.applicationGuildCommands(id, guild);

  if (guildId) {
    await replace(client, inServer(guildId), definitions(commands)).catch((error) => {
      if (!isUnreachable(error)) throw error;
      throw new RejectedError(
        `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then start it again: ${inviteLink(id)}`,
      );
    });
  }
  await replace(
    client,
    Routes.applicationCommands(id),
    guildId ? [] : definitions(commands, installs),
  );

  const key = `commands:${id}`;
  const last = await store.getIfReadable(z.string().nullable(), key);
  const joined =
    last === undefined && client.guilds.cache.size <= SERVERS_SEARCHED
      ? [...client.guilds.cache.keys()]
      : [];
  for (const guild of last ? [last] : joined) {
    if (guild === guildId) continue;
    await replace(client, inServer(guild), []).catch(
      (error) => isUnreachable(error) || Promise.reject(error),
    );
  }
  if (last !== (guildId ?? null))
    await store.transact((writing) => writing.put(key, guildId ?? null));
  log.info(
    { invite: inviteLink(id), userInstall: takesUsers ? userInstallLink(id) : undefined },
    "Commands are registered. Invite the bot with this link",
  );
}

/**
 * Resolves after the first attempt, and retries in the background. The commands registered earlier
 * still work, and restarting would use one of Discord's limited daily connections.
 * @param onRejected called if retrying cannot help
 */
export async function keepRegistering(
  registrar: Registrar,
  signal: AbortSignal,
  onRejected: (error: RejectedError) => void,
  wait = BACKOFF.first,
): Promise<void> {
  try {
    await register(registrar);
  } catch (err) {
    if (err instanceof RejectedError) return onRejected(err);
    registrar.store.log.error({ err }, "Commands could not be registered. It will be tried again");
    const again = (): Promise<void> =>
      keepRegistering(registrar, signal, onRejected, Math.min(2 * wait, BACKOFF.most));
    setTimeout(wait, undefined, { signal }).then(again, () => {});
  }
}
