import { once } from "node:events";
import { MessageType, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { Client } from "../../src/playground/discord/client.js";
import { suggest } from "../../src/playground/suggestions.js";
import { RUN, tinyBot } from "./tiny-bot.js";

const ANN = { user: { id: "1", name: "Ann" }, guild: "1", channel: "10" };
const BOB = { ...ANN, user: { id: "2", name: "Bob" } };
const SOURCE = { filename: "my game.s", bytes: Buffer.from("mov r0, #1\r\n") };

const download = async ({ url }) => (await fetch(url)).text();

async function start(commands?) {
  const { discord, bot } = await tinyBot(commands);
  const [ann, bob] = [ANN, BOB].map((actor) => new Client(discord, actor));
  /** The interaction as discord.js gives it to the bot. */
  const received = async (act) => {
    const arrival = once(bot, "interactionCreate");
    const { outcome } = act();
    return { interaction: (await arrival)[0], outcome };
  };
  return { discord, bot, ann, bob, received };
}

test("discord.js gets a player's message with its author, its text and its file", async () => {
  const { ann, bob, received } = await start();
  const message = ann.say("```arm\nmov r0, #1\n```", SOURCE);
  const { interaction, outcome } = await received(() => bob.messageCommand(RUN.name, message));
  expect(interaction.isMessageContextMenuCommand()).toBe(true);
  expect(interaction).toMatchObject({
    commandName: RUN.name,
    targetId: message.id,
    user: { id: "2" },
  });
  const { author, content, attachments, webhookId } = interaction.targetMessage;
  expect([author.id, author.bot, webhookId, content]).toEqual(["1", false, null, message.content]);
  expect(attachments.first()).toMatchObject({ name: "my_game.s", title: "my game" });
  expect(await download(attachments.first())).toBe("mov r0, #1\r\n");
  await interaction.reply("Done");
  expect((await outcome).message.content).toBe("Done");
  expect((await interaction.fetchReply()).type).toBe(MessageType.ContextMenuCommand);
});

test("the bot's own message comes with its embeds and text files, to those who see it", async () => {
  const { ann, bob, received } = await start();
  const first = await received(() => ann.command("/asm"));
  await first.interaction.reply({
    embeds: [{ description: "Result" }],
    files: [{ name: "source.s", attachment: SOURCE.bytes }],
    flags: "Ephemeral",
  });
  const { message } = await first.outcome;
  const { interaction } = await received(() => ann.messageCommand(RUN.name, message));
  const { author, embeds, attachments } = interaction.targetMessage;
  expect([author.bot, embeds[0].description]).toEqual([true, "Result"]);
  expect(await download(attachments.first())).toBe("mov r0, #1\r\n");
  expect(() => bob.messageCommand(RUN.name, message)).toThrow("cannot see it");
});

test("a message command is no slash command, and a slash command is no message command", async () => {
  const { ann } = await start([
    { type: 3, name: "run" },
    { name: "asm", description: "A" },
  ]);
  expect(await suggest(ann.commands, ann, "/")).toMatchObject([{ line: "/asm " }]);
  expect(() => ann.command("/run")).toThrow("not a whole command");
  expect(() => ann.messageCommand("asm", ann.say("a"))).toThrow("does not offer");
});

test("a message command is offered by place and by permission", async () => {
  const { ManageGuild } = PermissionFlagsBits;
  const { discord } = await start([
    { type: 3, name: "Server", contexts: [0] },
    { type: 3, name: "Manager", contexts: [0], default_member_permissions: String(ManageGuild) },
  ]);
  const offered = (where) => new Client(discord, { ...ANN, ...where }).messageCommands.length;
  expect([{ guild: undefined }, {}, { permissions: ManageGuild }].map(offered)).toEqual([0, 1, 2]);
});

test.each([
  ["a description", [{ description: "A" }]],
  ["options", [{ options: [{ type: 3, name: "a", description: "A" }] }]],
  ["a long name", [{ name: "A".repeat(33) }]],
  ["a long translation", [{ name_localizations: { fr: "A".repeat(33) } }]],
  ["an unknown language", [{ name_localizations: { xx: "A" } }]],
  ["a name twice", [{}, {}]],
  ["the type of a slash command", [{ type: 1, description: "A" }]],
])("the stand-in refuses a message command with %s", async (_, commands) => {
  await expect(tinyBot(commands.map((more) => ({ ...RUN, ...more })))).rejects.toThrow(
    "Invalid Form Body",
  );
});

test("a player's message has 2000 characters at most, and the bot cannot edit it", async () => {
  const { discord, bot, ann } = await start();
  expect(() => ann.say("a".repeat(2001))).toThrow("up to 2000 characters");
  expect(() => ann.say(" ")).toThrow("empty message");
  const { id } = ann.say("a".repeat(2000));
  await expect(
    bot.rest.patch(`/channels/10/messages/${id}`, { body: { content: "b" } }),
  ).rejects.toMatchObject({ code: 50005 });
  expect(discord.channels.visibleTo(BOB)).toMatchObject([{ content: "a".repeat(2000) }]);
});

test("each of 100 files that are sent at once can be downloaded", async () => {
  const { bot, ann } = await start();
  const files = [];
  bot.on("interactionCreate", ({ options }) => files.push(options.getAttachment("file")));
  const texts = Array.from({ length: 100 }, (_, count) => "a".repeat(count));
  for (const text of texts) ann.command("/asm", { filename: "a.s", bytes: Buffer.from(text) });
  await expect.poll(() => files.length).toBe(100);
  expect(await Promise.all(files.map(download))).toEqual(texts);
});
