import { expect, test } from "vitest";
import { expectRefusal, testBot } from "../../support/discord.js";

test.each([
  ["hangman", " Café ", "/guess cafe", "t_shirt", "spaces, digits and punctuation"],
  ["mastermind", "blue red red green", "/mastermind guess BRRG", "BRR", "That is 3 colors"],
])(
  "a %s challenge is for the others, and stays off the main leaderboard",
  async (game, secret, guess, invalid, cause) => {
    const { discord, ann, bob } = await testBot();
    const set = async (text) => (await ann.type(`/challenge ${game}`)).submit(text);
    expectRefusal(await set(invalid), cause);
    discord.requests.length = 0;
    const board = await set(secret);
    expect(board).toMatchObject({
      ephemeral: false,
      text: expect.stringContaining("Challenge set by Ann"),
    });
    expectRefusal(await ann.type(`/challenge ${game}`), "already running");
    expectRefusal(await ann.type(guess), "You set this challenge");
    for (const control of ["Hint", "R"])
      expectRefusal(await ann.tap(board, control), "You set this challenge");
    expect(JSON.stringify(discord.requests.map(({ body }) => body))).not.toMatch(
      /\bcafe\b|B\W*R\W*R\W*G/,
    );

    expect((await bob.type(guess)).text).toContain("Challenge points\n🏆 Bob");
    for (const line of ["/leaderboard", `/leaderboard game:${game} scope:server`]) {
      expect((await bob.type(line)).text).toContain("Nobody has points");
    }
    expect((await bob.type("/leaderboard game:challenges")).text.match(/Ann|Bob/g)).toEqual([
      "Bob",
    ]);
  },
);

const typedIn = ({ modal }) => modal.components[0].component.value;

test("a refused secret is kept for the second try, for its setter alone", async () => {
  const { ann, bob } = await testBot();
  const refused = await (await ann.type("/challenge hangman")).submit("t_shirt");
  expect(typedIn(await ann.tap(refused, "Try again"))).toBe("t_shirt");
  expect(typedIn(await ann.type("/challenge hangman"))).toBe("t_shirt");
  expect(typedIn(await bob.type("/challenge hangman"))).toBeUndefined();
  expect(typedIn(await ann.type("/challenge mastermind"))).toBeUndefined();

  const typing = await ann.type("/challenge hangman");
  await bob.type("/hangman");
  const late = await typing.submit("zebra");
  expectRefusal(late, "already running");
  await bob.type("/giveup");
  const again = await ann.tap(late, "Try again");
  expect((await again.submit(typedIn(again))).text).toContain("5 letters");
  await ann.type("/giveup");
  expect(typedIn(await ann.type("/challenge hangman"))).toBeUndefined();
});
