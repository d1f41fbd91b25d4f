// The smallest bot around discord-gamecord's Hangman, with every advantage that it can be given.

import { Client, Events, GatewayIntentBits } from "discord.js";
import gamecord from "discord-gamecord";

const client = new Client({
  // It edits messages through their channel, which must be cached.
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
});
client.setMaxListeners(0);
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const options = { message: interaction, isSlashGame: true, customWord: process.env.WORD };
  new gamecord.Hangman({ ...options, timeoutTime: 600_000 }).startGame();
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: "hangman", description: "Play Hangman" }]);
  console.log("It is ready");
});
await client.login(process.env.DISCORD_TOKEN);
