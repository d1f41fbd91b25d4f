import { forgetEverywhere } from "../../arcade/forget/everywhere.js";
import { createLog } from "../log.js";
import { connectExistingStore, upgrade } from "../parts.js";
import type { Settings } from "../settings.js";

export async function forgetUser(settings: Settings, user: string): Promise<void> {
  if (!/^\d{1,20}$/.test(user)) {
    throw new Error(
      "A user id is all digits. In Discord, turn on Developer Mode and use Copy User ID.",
    );
  }
  const log = createLog(settings.DISCORD_TOKEN);
  const store = await connectExistingStore(settings.ARMCADE_STORE, log);
  const venues = await upgrade(store, log)
    .then(() => forgetEverywhere({ store, log }, user))
    .finally(() => store.close());
  console.log(
    venues === 0
      ? `Nothing is stored about ${user}.`
      : `Erased ${user}. Servers and DMs: ${venues}.`,
  );
}
