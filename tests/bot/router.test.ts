import { expect, test, vi } from "vitest";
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
