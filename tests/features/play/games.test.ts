/** Play is given its games, so a bot can be put together from any of them. */
import { expect, test } from "vitest";
import { FEATURES } from "../../support/arcade.js";
import { expectRefusal, testBot } from "../../support/discord.js";

const isFor = (feature, name) => feature.view?.game.name === name;

test("a game that is not in the list is offered nowhere, and the others lack nothing", async () => {
  const features = FEATURES.filter((each) => !isFor(each, "hangman"));
  const { ann } = await testBot({ features });
  const offered = ann.client.commands.flatMap(({ name, options = [] }) => [
    name,
    ...options.flatMap(({ choices = [] }) => choices.map(({ value }) => value)),
  ]);
  expect(offered.filter((each) => each.includes("hangman"))).toEqual([]);
  expect((await ann.type("/daily mastermind")).text).toContain("Daily puzzle");
  expect((await ann.type("/debug mastermind")).text).toContain("Debugger");
});

test("/guess goes to the game that is being played, and to a player's own first", async () => {
  const features = FEATURES.map((each) =>
    isFor(each, "mastermind") ? { ...each, view: { ...each.view, takesGuesses: true } } : each,
  );
  const { ann, bob } = await testBot({ features });
  expectRefusal(await ann.type("/guess e"), "Start one with `/hangman`");
  await ann.type("/mastermind start");
  expect((await ann.type("/guess RGBY")).text).toContain("🔴R 🟢G 🔵B 🟡Y");
  await bob.type("/hangman private:true");
  await ann.type("/guess RGBW");
  expectRefusal(await bob.type("/guess l"), "_ l l`");
  await ann.type("/hangman");
  expect((await ann.type("/guess f")).text).toContain("`f _ _");
});
