/** Registers the commands in one server or globally, and removes them from the other scope. */

import { setTimeout } from "node:timers/promises";
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  type REST,
  Routes,
} from "discord.js";
import { z } from "zod";
import { MINUTE, SECOND } from "../core/calendar.js";
import { SetupError } from "../core/errors.js";
import { faultsOf, inviteLink, takesUserInstalls, userInstallLink } from "./application.js";
import { definitionsOf } from "./definitions.js";
import type { Host } from "./feature.js";

const BACKOFF = { first: SECOND, most: 10 * MINUTE };

const isUnreachable = (error: unknown): boolean =>
  [403, 404].includes((error as { status?: number }).status ?? 0);

/** An application with Activities has an Entry Point command, which Discord refuses to delete. */
async function replace(rest: REST, route: `/${string}`, ours: object[]): Promise<void> {
  const query = new URLSearchParams({ with_localizations: "true" });
  const old = (await rest.get(route, { query })) as APIApplicationCommand[];
  const kept = old.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (ours.length > 0 || old.length > kept.length)
    await rest.put(route, { body: [...ours, ...kept] });
}

async function register(bot: Host, rest: REST): Promise<void> {
  const { guildId } = bot;
  const { store, log } = bot.arcade;
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  for (const fault of faultsOf(application)) log.error(fault);
  const { id } = application;
  const takesUsers = !guildId && takesUserInstalls(application);
  const installs = [Install.GuildInstall, ...(takesUsers ? [Install.UserInstall] : [])];
  const inServer = (guild: string): `/${string}` => Routes.applicationGuildCommands(id, guild);

  if (guildId) {
    await replace(rest, inServer(guildId), definitionsOf(bot)).catch((error) => {
      if (!isUnreachable(error)) throw error;
      throw new SetupError(
        `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then start it again: ${inviteLink(id)}`,
      );
    });
  }
  await replace(rest, Routes.applicationCommands(id), guildId ? [] : definitionsOf(bot, installs));

  const key = `commands:${id}`;
  const last = await store.getIfReadable(z.string().nullable(), key);
  if (last && last !== guildId)
    await replace(rest, inServer(last), []).catch(
      (error) => isUnreachable(error) || Promise.reject(error),
    );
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
  bot: Host,
  rest: REST,
  onRejected: (error: SetupError) => void,
  wait = BACKOFF.first,
): Promise<void> {
  try {
    await register(bot, rest);
  } catch (err) {
    if (err instanceof SetupError) return onRejected(err);
    bot.arcade.log.error({ err }, "Commands could not be registered. It will be tried again");
    const again = (): Promise<void> =>
      keepRegistering(bot, rest, onRejected, Math.min(2 * wait, BACKOFF.most));
    setTimeout(wait, undefined, { signal: bot.stopping }).then(again, () => {});
  }
}
