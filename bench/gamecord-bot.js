// The smallest bot around discord-gamecord's Hangman. Its connection is discord.js's own.

import { readFileSync } from "node:fs";
import { Client, Events, GatewayIntentBits } from "discord.js";
import gamecord from "discord-gamecord";

const words = readFileSync(process.env.ARMCADE_DICTIONARY, "utf8").split("\n");
const client = new Client({
  // It edits messages through their channel, which must be cached.
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
});
client.setMaxListeners(0);
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const customWord = words[Math.floor(Math.random() * words.length)];
  const options = { message: interaction, isSlashGame: true, customWord };
  new gamecord.Hangman({ ...options, timeoutTime: 3_600_000 }).startGame();
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: "hangman", description: "Play Hangman" }]);
  console.log("It is ready");
});
await client.login(process.env.DISCORD_TOKEN);
