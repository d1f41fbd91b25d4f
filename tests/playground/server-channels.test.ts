import { ChannelType, PermissionFlagsBits as Permissions } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../src/playground/discord/client.js";
import { DEFAULT_PERMISSIONS } from "../../src/playground/discord/model.js";
import { StandIn } from "../../src/playground/discord/stand-in.js";
import { parseMarkdown } from "../../src/playground/markdown.js";
import { suggest } from "../../src/playground/suggestions.js";
import { travelTo } from "../support/arcade.js";

const POST = { content: "a", embeds: [{ title: "A" }] };

async function server() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const news = { id: "10", guild: "1", name: "news", appPermissions: DEFAULT_PERMISSIONS };
  const voice = { id: "11", guild: "1", name: "noise", type: ChannelType.GuildVoice };
  for (const channel of [news, voice, { id: "20", guild: "2", name: "next-door" }])
    discord.serverChannels.set(channel.id, channel);
  const actor = { user: { id: "1", name: "Ann" }, guild: "1", channel: "10", permissions: 8n };
  const call = async (method, path, body) => {
    const response = await fetch(`${discord.apiUrl}/v10/channels/${path}`, {
      method,
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
  const post = (body, channel = "10") => call("POST", `${channel}/messages`, body);
  return { discord, news, client: new Client(discord, actor), call, post };
}

test("a channel option takes this server's channels of its types, by name or id", async () => {
  const { discord, news, client } = await server();
  const option = { type: 7, name: "to", description: "A", channel_types: [ChannelType.GuildText] };
  discord.application.register([{ name: "a", description: "A", options: [option] }]);
  const dispatch = vi.spyOn(discord.gateway, "dispatch");
  news.appPermissions = 1024n;
  for (const text of ["#news", "News", "10"]) {
    client.command(`/a to:${text}`);
    const { options, resolved } = dispatch.mock.lastCall[2].data;
    expect(options).toEqual([{ name: "to", type: 7, value: "10" }]);
    expect(resolved.channels).toEqual({
      10: {
        id: "10",
        name: "news",
        type: 0,
        guild_id: "1",
        permissions: "8",
        app_permissions: "1024",
      },
    });
  }
  for (const text of ["#noise", "20"])
    expect(() => client.command(`/a to:${text}`)).toThrow("one of: #news.");
  for (const line of ["/a to:", "/a to:n", "/a to:#n"])
    expect(await suggest(client.commands, client, line)).toMatchObject([{ line: "/a to:#news " }]);
});

test("the bot posts and edits where its permissions let it", async () => {
  const { discord, news, client, call, post } = await server();
  const posted = await post({ ...POST, flags: 64 });
  expect(posted).toMatchObject({ ...POST, status: 200, type: 0, flags: 0 });
  expect(discord.channels.visibleTo(client.actor)).toMatchObject([{ id: posted.id }]);
  expect(await post(POST, "99")).toMatchObject({ status: 404, code: 10003 });
  const edit = () => call("PATCH", `10/messages/${posted.id}`, POST);
  news.appPermissions = DEFAULT_PERMISSIONS & ~Permissions.ViewChannel;
  for (const answer of [await post(POST), await edit()])
    expect(answer).toMatchObject({ status: 403, code: 50001 });
  news.appPermissions = DEFAULT_PERMISSIONS & ~Permissions.SendMessages;
  expect(await post(POST)).toMatchObject({ status: 403, code: 50013 });
  news.appPermissions = DEFAULT_PERMISSIONS & ~Permissions.EmbedLinks;
  for (const answer of [await post(POST), await edit()])
    expect(answer).toMatchObject({ content: "a", embeds: [] });
});

test("an enforced nonce returns the first message for two minutes", async () => {
  const { post } = await server();
  const once = { ...POST, nonce: "n".repeat(25), enforce_nonce: true };
  const first = await post(once);
  const repeats = async (body, seconds) => {
    travelTo(Date.parse(first.timestamp) + seconds * 1000);
    return (await post(body)).id === first.id;
  };
  expect(await repeats(once, 119)).toBe(true);
  expect(await repeats({ ...once, nonce: "other" }, 119)).toBe(false);
  expect(await repeats({ ...once, enforce_nonce: false }, 119)).toBe(false);
  expect(await repeats(once, 121)).toBe(false);
  expect((await post({ ...once, nonce: "n".repeat(26) })).code).toBe(50035);
});

test("a channel's mention shows its name", () => {
  expect(parseMarkdown("<#400000000000000001><#400000000000000009>").children).toEqual([
    { tag: "mark", children: ["#lounge"] },
    { tag: "mark", children: ["#unknown"] },
  ]);
});
