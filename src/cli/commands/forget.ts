import { forgetEverywhere } from "../../features/general/forget/everywhere.js";
import { forgetVenue } from "../../features/general/forget/venue.js";
import { gamesOf } from "../../features/play/discord/games.js";
import { loadFeatures } from "../features.js";
import { createLog } from "../log.js";
import type { Settings } from "../settings.js";
import { connectExistingStore, upgrade } from "../store.js";

export async function forget(settings: Settings, user?: string, server?: string): Promise<void> {
  const id = user ?? server;
  if (id === undefined || (user !== undefined && server !== undefined))
    throw new Error("Give either a user id, or --server and a server's id.");
  if (!/^\d{1,20}$/.test(id)) {
    const kind = user ? "User" : "Server";
    throw new Error(
      `A ${kind.toLowerCase()} id is all digits. In Discord, turn on Developer Mode and use Copy ${kind} ID.`,
    );
  }
  const log = createLog(settings.DISCORD_TOKEN);
  const store = await connectExistingStore(settings.ARMCADE_STORE, log);
  const features = await loadFeatures();
  const count = await upgrade(store, settings)
    .then(() =>
      user
        ? forgetEverywhere({ store, log, games: gamesOf(features) }, features, id)
        : forgetVenue(store, id),
    )
    .finally(() => store.close());
  const erased = user
    ? `Erased ${id}. Servers and DMs: ${count}.`
    : `Erased server ${id}. Records: ${count}.`;
  console.log(count === 0 ? `Nothing is stored about ${id}.` : erased);
}
