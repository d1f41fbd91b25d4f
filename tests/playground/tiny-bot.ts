import { once } from "node:events";
import { Client, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { APPLICATION_ID } from "../../src/playground/discord/model.js";
import { StandIn } from "../../src/playground/discord/stand-in.js";
import { servePage } from "../../src/playground/server.js";

export const RUN = {
  type: 3,
  name: "Run as ARM",
  name_localizations: { "es-ES": "Ejecutar como ARM" },
};
export const ASM = {
  name: "asm",
  description: "Run a source",
  options: [{ type: 11, name: "file", description: "The source" }],
};

/** A bare discord.js client on a stand-in of its own. Each test gives it its answers. */
export async function tinyBot(commands: object[] = [RUN, ASM]) {
  const discord = await StandIn.start();
  const bot = new Client({ intents: [], rest: { api: discord.apiUrl } });
  onTestFinished(async () => {
    await bot.destroy();
    discord.close();
  });
  await Promise.all([once(bot, "clientReady"), bot.login(discord.token)]);
  await bot.rest.put(Routes.applicationCommands(APPLICATION_ID), { body: commands });
  return { discord, bot };
}

export async function tinyBotPage(commands?: object[]) {
  const started = await tinyBot(commands);
  const { url, close } = await servePage(started.discord, 0);
  onTestFinished(close);
  return { ...started, url };
}
