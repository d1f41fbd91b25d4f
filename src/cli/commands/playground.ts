import { SetupError } from "../../core/errors.js";
import { StandIn } from "../../playground/discord/stand-in.js";
import { type Page, servePage } from "../../playground/server.js";
import { shippedPath } from "../../shipped.js";
import { stopRequested } from "../exit.js";
import { createLog } from "../log.js";
import { keepMessages } from "../playground-messages.js";
import { Shard } from "../serve/shard.js";
import type { Settings } from "../settings.js";

const STORE_FILE = "armcade-playground.sqlite";

export async function runPlayground(settings: Settings, port: number): Promise<void> {
  const stop = stopRequested();
  const discord = await StandIn.start();
  discord.application.takesUserInstalls = true;
  // Nothing of the real bot's is used: not its token, its server or its store.
  const own: Settings = {
    ...settings,
    isPlayground: true,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_GUILD_ID: undefined,
    ARMCADE_STORE: `sqlite://${STORE_FILE}`,
    ARMCADE_UPLOADS: settings.ARMCADE_UPLOADS ?? "on",
    ARMCADE_LAB: settings.ARMCADE_LAB ?? "on",
    ARMCADE_CARTRIDGES: settings.ARMCADE_CARTRIDGES ?? shippedPath("cartridges"),
  };
  const log = createLog(undefined, "warn");
  const shard = await Shard.open(own, discord.token, { id: 0, count: 1 }, log);
  await keepMessages(discord, shard.arcade.store, log);
  let page: Page | undefined;
  await shard.serve(stop, async () => {
    page = await servePage(discord, port).catch((error) => {
      throw new SetupError(
        `The playground cannot listen: ${error.message}\nChoose another port with --port.`,
      );
    });
    console.log(
      `The playground is at ${page.url}\nIts games and messages are kept in ${STORE_FILE}. Ctrl-C stops it.`,
    );
  });
  page?.close();
  discord.close();
}
