import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { MINUTE } from "../../../src/core/calendar.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { DRAFTS_MAX } from "../../../src/features/play/moves/moves.js";
import { ANN, BOB, MAX, peek, slotAt, travelTo } from "../../support/arcade.js";
import { expectRefusal, testBot } from "../../support/discord.js";
import { CODES } from "../../support/scoring.js";

const NOON = Date.parse("2027-01-04T12:00Z");
const inMinutes = (minutes) => `<t:${(NOON + minutes * MINUTE) / 1000}:R>`;
const other = (discord, index) => discord.person({ id: `8${index}`, name: `P${index}` });

async function crowd(options?) {
  travelTo(NOON);
  return testBot(options);
}

async function missesIn(arcade) {
  const secret = await peek(arcade, slotAt("10", mastermind));
  return { secret, misses: CODES.filter((code) => code !== secret) };
}

test("a board names the latest moves, every hint and who gave up", async () => {
  const { ann, bob, manager } = await crowd({ words: "zzz\nzaz\n" });
  await (await manager.type("/challenge hangman")).submit("championship");
  await ann.type("/guess h");
  const board = await bob.tap(await bob.type("/guess z"), "Hint");
  const letter = /guessed: h z (\w)/.exec(board.text)[1];
  expect(board.text).toContain(
    `✅ Ann found h\n❌ Bob missed with z\n💡 Bob took a hint: ${letter}\n`,
  );
  await ann.type("/guess relationship");
  await ann.type("/guess q");
  expect((await manager.type("/giveup")).text).toContain(
    "💡 Bob took a hint earlier\n❌ Ann missed with relationship\n❌ Ann missed with q\n🏳️ Max gave up\n",
  );
});

test("a Mastermind board names its guessers, and who took a hint or gave up", async () => {
  const { arcade, ann, bob } = await crowd();
  const board = await ann.type("/mastermind start");
  const { misses } = await missesIn(arcade);
  await bob.tap(board, "Hint");
  await bob.type(`/mastermind guess ${misses[0]}`);
  await ann.type(`/mastermind guess ${[...misses[1]].join("-")}.`);
  expect((await ann.type("/giveup")).text).toMatch(
    /\nGuess 1 by Bob, 2 by Ann\n.*💡 Bob took a hint\.\n🏳️ Ann gave up/s,
  );
});

test("seven junk guesses by a bystander cost three lives, until the starter has been away two minutes", async () => {
  const { ann, bob } = await crowd();
  await ann.type("/hangman");
  const seen = [];
  for (const letter of "cdghjkm") seen.push(await bob.type(`/guess ${letter}`));
  expect(seen[2].text).toContain("Lives lost: HAN\n");
  for (const refusal of [...seen.slice(3), await bob.tap(seen[2], "Hint")])
    expectRefusal(
      refusal,
      `spent 3 lives, which is your share of this game. You may go on ${inMinutes(2)}`,
    );
  // A hit is refused like a miss, or refusals would tell them apart for nothing.
  expectRefusal(await bob.type("/guess f"), "your share");

  travelTo(NOON + MINUTE);
  await ann.type("/guess l");
  travelTo(NOON + 3 * MINUTE - 1);
  expectRefusal(await bob.type("/guess f"), inMinutes(3));
  travelTo(NOON + 3 * MINUTE);
  expect((await bob.type("/guess h")).text).toContain("Lives lost: HANG\n");
});

test("hits are free, the last life is the starter's, and being forgotten gives no new share", async () => {
  const { discord, ann, bob } = await crowd();
  await ann.type("/hangman");
  for (const letter of "firecdg")
    expect((await bob.type(`/guess ${letter}`)).ephemeral).toBe(false);
  await bob.tap(await bob.type("/forget"), "Erase");
  expectRefusal(await bob.type("/guess h"), "your share");
  for (const letter of "hjk") await other(discord, 1).type(`/guess ${letter}`);
  expectRefusal(await other(discord, 2).type("/guess m"), "The last life is the starter's");
  expect((await ann.type("/guess m")).text).toContain("You spelled HANGMAN");
});

test("in Mastermind a bystander has five guesses, and not the last", async () => {
  const { discord, arcade, ann, bob } = await crowd();
  await ann.type("/mastermind start");
  const { secret, misses } = await missesIn(arcade);
  const miss = (person) => person.type(`/mastermind guess ${misses.pop()}`);
  for (let count = 0; count < 5; count++) expect((await miss(bob)).ephemeral).toBe(false);
  expectRefusal(await miss(bob), "spent 5 guesses");
  for (let count = 0; count < 4; count++)
    expect((await miss(other(discord, 1))).ephemeral).toBe(false);
  expectRefusal(await miss(other(discord, 1)), "The last guess is the starter's");
  expect((await ann.type(`/mastermind guess ${secret}`)).text).toContain("in 10 guesses!");
});

test("in a challenge the first guesser counts as the starter, but only the setter may end it", async () => {
  const { ann, bob, manager } = await crowd();
  const board = await (await ann.type("/challenge hangman")).submit("championship");
  await manager.tap(board, "Hint");
  expectRefusal(await manager.tap(board, "Hint"), "a hint already");
  await bob.type("/guess z");
  for (const letter of "qx") await manager.type(`/guess ${letter}`);
  expectRefusal(await manager.type("/guess j"), "your share");
  expectRefusal(await bob.type("/giveup"), "setter or a moderator");
  for (const letter of "jk") await bob.type(`/guess ${letter}`);
  expect((await bob.type("/guess v")).text).toContain("You spelled HANGMAN");
});

test("with crowd-limit off anyone may lose the game, but no streak of a player who spent nothing", async () => {
  const { ann, bob, manager } = await crowd();
  await manager.type("/settings crowd-limit:false");
  await ann.type("/hangman");
  await bob.type("/guess f");
  await ann.type("/guess fireball");
  await ann.type("/hangman");
  await ann.type("/guess l");
  let last = null;
  for (const letter of "cdghjkm") last = await bob.type(`/guess ${letter}`);
  expect(last.text).toContain("You spelled HANGMAN");
  expect((await ann.type("/stats")).text).toContain("2 games, 1 solved\nStreak 1");
  expect((await bob.type("/stats")).text).toContain("2 games, 1 solved\nStreak 0");

  // Giving up is no way to keep one's own.
  await ann.tap(await ann.type("/hangman"), "L");
  await ann.type("/giveup");
  expect((await ann.type("/stats")).text).toContain("Streak 0");
});

test("hints at once are one hint, a bystander takes one at a time, and the starter as many as they like", async () => {
  const { ann, bob } = await crowd({ words: "championship\n" });
  const board = await ann.type("/hangman");
  const taps = await Promise.all([
    bob.tap(board, "Hint"),
    ann.tap(board, "Hint"),
    ann.tap(board, "Hint"),
  ]);
  for (const { text } of taps)
    expect(text).toMatch(/Lives lost: H\n💡 Bob took a hint: \w\nCommit/);
  for (let count = 0; count < 4; count++)
    expectRefusal(await bob.tap(board, "Hint"), "a hint already");
  expect((await ann.tap(board, "Hint")).text).toContain("Lives lost: HA\n");
});

test.each([
  ["/hangman solo:true", "/guess e"],
  ["/mastermind start solo:true", "/mastermind guess RRRG"],
  ["/play nim solo:true", "/type 1"],
])("%s is its starter's alone, and so is the game after it", async (line, move) => {
  const { ann, bob, manager } = await crowd({ shelf: "cartridges" });
  const board = await ann.type(line);
  expect(board.text).toContain("Solo game");
  expectRefusal(
    await bob.tap(board, line.includes("hangman") ? "Guess the word" : "Type"),
    "solo game",
  );
  travelTo(NOON + 5 * MINUTE);
  expectRefusal(await bob.type(move), "solo game");
  await bob.tap(await manager.type("/giveup"), "Play again");
  expectRefusal(await ann.type(move), "solo game");
  expect((await bob.type(move)).ephemeral).toBe(false);
});

test("the Give up control asks once, in private, and the answer can be given twice", async () => {
  const { ann, bob } = await crowd();
  const board = await ann.type("/hangman");
  const question = await ann.tap(board, "Give up");
  expectRefusal(question, "Give up this game?");
  expectRefusal(await ann.tap(question, "Keep playing"), "Cancelled");
  await bob.tap(board, "L");
  const [again, late] = [await ann.tap(board, "Give up"), await ann.tap(board, "Give up")];
  expect(await ann.tap(again, "Give up")).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining("Ann gave up"),
  });
  const next = await bob.type("/hangman");
  expectRefusal(await ann.tap(late, "Give up"), /That game is over.*My word was/s);
  expect((await bob.tap(next, "L")).text).toContain("_ l l`");
});

test("picking is playing, so the game is not idle", async () => {
  const { ann, bob, discord } = await crowd();
  const board = await ann.type("/mastermind start");
  travelTo(NOON + 10 * MINUTE);
  await bob.tapAll(board, "RGB");
  expectRefusal(await other(discord, 1).type("/giveup"), `Anyone can ${inMinutes(20)}`);
});

test("a guess a moment after another's win says who won, and offers a new game", async () => {
  const { arcade, ann, bob } = await crowd();
  await ann.type("/mastermind start");
  const { secret } = await missesIn(arcade);
  await ann.type(`/mastermind guess ${secret}`);
  expectRefusal(await ann.type(`/mastermind guess ${secret}`), "Ann just won");
  const late = await bob.type("/mastermind guess RRRG");
  expectRefusal(late, "Ann just won this Mastermind");
  expect((await bob.tap(late, "New game")).text).toContain("10 guesses left");
  await bob.type("/giveup");
  travelTo(NOON + MINUTE);
  expect((await ann.type("/mastermind guess RRRG")).text).toContain("`01`");
});

test("a picture shows nobody's pegs as another's, and no pick is dropped unsaid", async () => {
  const { discord, ann, bob } = await crowd();
  const board = await ann.type("/mastermind start");
  const isBlank = ({ files }) => files[0].bytes.equals(board.files[0].bytes);
  expect(isBlank(await ann.tapAll(board, "RG"))).toBe(false);
  expect(isBlank(await bob.tapAll(board, "BYWP"))).toBe(true);
  for (let index = 2; index < DRAFTS_MAX; index++) await other(discord, index).tap(board, "R");
  expectRefusal(await other(discord, 99).tap(board, "R"), "Use Type");
  const { text } = await ann.tap(board, "B");
  expect(text).toContain("Ann is picking: 🔴R 🟢G 🔵B ?");
  expect(text.match(/is picking/g)).toHaveLength(DRAFTS_MAX);
});

test("an insult is masked as a wrong word and refused as a secret, unless word-filter is off", async () => {
  const { discord, ann, bob, manager, tidied } = await crowd({ words: "whistle\n" });
  await ann.type("/hangman");
  const masked = await bob.type("/guess A s s h o l e");
  expect(masked.text).toMatch(/Wrong words: ••••• \(Bob\)\n.*Bob missed with •••••\n/s);
  for (const letter of "fuck") await ann.type(`/guess ${letter}`);
  expect((await ann.type("/giveup")).text).toContain("Letters guessed: c f k u");
  await tidied();
  expect(JSON.stringify(discord.requests.map(({ body }) => body))).not.toMatch(/sshole|f u c k/);

  expectRefusal(await (await bob.type("/challenge hangman")).submit("you Ásshole"), '"ásshole"');
  await (await ann.type("/challenge hangman")).submit("assassin");
  expect((await bob.type("/guess assassin")).text).toContain("Congratulations!");
  await manager.type("/settings word-filter:false");
  await (await bob.type("/challenge hangman")).submit("asshole");
  expect((await ann.type("/guess bastard")).text).toContain("Wrong words: bastard");
});

test("a starter who has opened the modal is still playing", async () => {
  const { ann, bob } = await crowd();
  const board = await ann.type("/hangman");
  travelTo(NOON + MINUTE);
  await ann.tap(board, "Guess the word");
  travelTo(NOON + 2 * MINUTE);
  expectRefusal(await bob.tapAll(board, "CDGH"), inMinutes(3));
});

test("only a word of a shipped list or of the game's own is repeated, and the rest keep their guesser", async () => {
  const { discord, ann, bob } = await crowd({ words: "zzzzz\nqwert\tclue\nwhore\nyyyyy\n" });
  const place = { channel: "11" };
  const [starter, guest] = [discord.person(ANN, place), discord.person(BOB, place)];
  await (await ann.type("/challenge hangman")).submit("zzzzz");
  for (const word of ["whoar", "Zébra", "qwert"]) await bob.type(`/guess ${word}`);
  for (const letter of "jk") await bob.type(`/guess ${letter}`);
  expect((await bob.type("/guess v")).text).toContain(
    "Wrong words: ••••• (Bob), zebra, ••••• (Bob)\n",
  );

  // Evil Hangman dodges every whole word but the last.
  await starter.type("/hangman evil:true");
  await starter.type("/guess zzzzz");
  await starter.type("/guess qwert");
  expect((await guest.type("/guess whore")).text).toContain(
    "Wrong words: zzzzz, qwert, ••••• (Bob)\n",
  );
});

test("a secret is screened in the server's language, and the refusal names the word", async () => {
  const { ann, manager } = await crowd();
  const set = async (secret) => (await ann.type("/challenge hangman")).submit(secret);
  await manager.type("/settings language:es");
  expectRefusal(await set("vaya mierda"), '"mierda"');
  expect((await set("feliz cumpleaños")).text).toContain("15 letras");
});

test("a letter that another player used is not called one's own", async () => {
  const { ann, bob } = await crowd();
  await ann.tap(await ann.type("/hangman"), "Z");
  await bob.type("/guess f");
  expectRefusal(await bob.type("/guess z"), "Someone has already guessed z.");
  expectRefusal(await ann.type("/guess z"), "You already guessed z.");
});

test.each(["/hangman", "/guess f", "/guess 12"])(
  "a starter who comes back with %s has the crowd limit again",
  async (line) => {
    const { ann, bob } = await crowd();
    await ann.type("/hangman");
    travelTo(NOON + 3 * MINUTE);
    await ann.type(line);
    for (const letter of "cdg") await bob.type(`/guess ${letter}`);
    expectRefusal(await bob.type("/guess h"), inMinutes(5));
  },
);

test("a practice game names everyone who moved", async () => {
  const { discord, ann, bob } = await crowd();
  const manager = discord.person(MAX, { permissions: PermissionFlagsBits.ManageGuild });
  await manager.type("/wordlist upload", {
    filename: "words.txt",
    bytes: Buffer.from("zebra\nox"),
  });
  const board = await bob.tap(await ann.type("/hangman length:5"), "E");
  await ann.tapAll(board, "BRA");
  expect((await ann.type("/guess z")).text).toMatch(/^Practice.*Players\n🏆 Ann\nBob\n/s);
});

test("picks outlast a typed guess, unless they are that guess", async () => {
  const { ann, bob } = await crowd();
  await (await ann.type("/challenge mastermind")).submit("PPPP");
  await bob.tapAll(await bob.type("/mastermind start"), "RG");
  const board = await bob.type("/mastermind guess BBBB");
  expect(board.text).toContain("Bob is picking");
  await bob.tapAll(board, "YY");
  expect((await bob.type("/mastermind guess R G Y Y")).text).not.toContain("picking");
});

test("Keep playing clears its question, and a second Play again links to the new board", async () => {
  const { ann, bob } = await crowd();
  const question = await ann.tap(await ann.type("/hangman"), "Give up");
  expect(await ann.tap(question, "Keep playing")).toMatchObject({
    id: question.id,
    components: [],
  });
  const finished = await ann.type("/guess fireball");
  const next = await ann.tap(finished, "Play again");
  expectRefusal(await bob.tap(finished, "Play again"), `/channels/1/10/${next.id})`);
});
