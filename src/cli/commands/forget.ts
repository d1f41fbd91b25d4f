import { forgetEverywhere } from "../../arcade/forget.js";
import { Programs } from "../../arcade/programs.js";
import { Scopes } from "../../arcade/scopes.js";
import { Slots } from "../../arcade/slots.js";
import { createLog } from "../log.js";
import { connectExistingStore } from "../parts.js";
import type { Settings } from "../settings.js";

export async function forgetUser(settings: Settings, user: string): Promise<void> {
  if (!/^\d{1,20}$/.test(user)) {
    throw new Error(
      "A user id is all digits. In Discord, turn on Developer Mode and use Copy User ID.",
    );
  }
  const log = createLog(settings.DISCORD_TOKEN);
  const store = await connectExistingStore(settings.ARMCADE_STORE, log);
  const slots = new Slots(new Scopes(store, log), new Programs(store, []));
  const scopes = await forgetEverywhere(slots, user).finally(() => store.close());
  console.log(
    scopes === 0
      ? `Nothing is stored about ${user}.`
      : `Erased ${user}. Servers and DMs: ${scopes}.`,
  );
}
