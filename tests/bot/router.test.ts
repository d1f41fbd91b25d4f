import { PermissionFlagsBits } from "discord.js";
import { expect, test, vi } from "vitest";
import { MAX } from "../support/arcade.js";
import { expectRefusal, testBot } from "../support/discord.js";

test("a command whose options cannot be read is answered, and the bot goes on", async () => {
  const { discord, arcade, ann } = await testBot();
  const dispatch = discord.gateway.dispatch.bind(discord.gateway);
  // A user option, without the user that Discord sends beside it.
  const options = [{ name: "player", type: 6, value: "1" }];
  vi.spyOn(discord.gateway, "dispatch").mockImplementationOnce(
    (guild, event, payload: { data: object }) =>
      dispatch(guild, event, { ...payload, data: { ...payload.data, options } }),
  );
  expectRefusal(await ann.type("/stats"), "Something went wrong");
  expect(arcade.logs).toContainEqual(expect.objectContaining({ msg: "A request failed" }));
  expect((await ann.type("/hangman")).text).toContain("Hangman");
});

test("a control that is no longer known says which command to use", async () => {
  const { discord, ann } = await testBot();
  const next = { type: 2, style: 1, label: "Next", custom_id: "page:overall:all:channel:2" };
  const components = [{ type: 1, components: [next] }];
  const live = discord.channels.post(ann.client.actor, undefined, 0, { components });
  expectRefusal(await ann.tap({ live }, "Next"), "`/leaderboard`");
});

test("an administrator has every permission", async () => {
  const { discord } = await testBot();
  const admin = discord.person(MAX, { permissions: PermissionFlagsBits.Administrator });
  expect((await admin.type("/settings")).text).toContain("timezone");
});
