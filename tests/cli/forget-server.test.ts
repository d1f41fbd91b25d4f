import { readFileSync } from "node:fs";
import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { forgetVenue } from "../../src/features/general/forget/venue.js";
import { ANN, BOB, dump, dumpRankings, guess, MAX, slotAt, testArcade } from "../support/arcade.js";
import { armcade } from "../support/cli.js";
import { testBot } from "../support/discord.js";
import { STORES } from "../support/redis.js";

const DOOMED = "424242";

async function storeSomeOfEverything(discord, guild, word) {
  const where = { guild, channel: `${guild}0` };
  const manager = discord.person(MAX, { ...where, permissions: PermissionFlagsBits.ManageGuild });
  const [ann, bob] = [ANN, BOB].map((user) => discord.person(user, where));
  await manager.type("/settings timezone:Europe/Paris");
  await ann.type("/hangman");
  await bob.type("/guess fireball");
  await ann.tapAll(await ann.type("/daily hangman"), "FIREBAL");
  await manager.type("/moderate ban player:Bob");
  await manager.type("/wordlist upload", { filename: "w.txt", bytes: Buffer.from(word) });
  await ann.type("/hangman");
  const bytes = Buffer.concat([readFileSync("cartridges/nim/game"), Buffer.from(word)]);
  await manager.type("/cartridge upload", { filename: "game", bytes });
  await ann.type("/play game");
  await manager.type("/debug game");
  return ann;
}

test.each(STORES)(
  "armcade forget --server erases one server on $kind, beside a running bot",
  async ({ create }) => {
    const { discord, arcade, tidied } = await testBot({ url: await create(), takesUploads: true });
    const contents = () => Promise.all([dump(arcade.store), dumpRankings(arcade.store)]);
    // One id begins with the other, and one channel's id is the doomed server's.
    const kept = await storeSomeOfEverything(discord, "42424", "zebra");
    await discord.person(ANN, { guild: "4242421", channel: DOOMED }).type("/hangman");
    await tidied();
    const before = await contents();
    const doomed = await storeSomeOfEverything(discord, DOOMED, "otter");
    await tidied();

    const forget = () =>
      armcade(["forget", "--server", DOOMED], { env: { ARMCADE_STORE: arcade.url } });
    expect((await forget()).stdout).toContain(`Erased server ${DOOMED}.`);
    expect(await contents()).toEqual(before);
    expect((await forget()).stdout).toContain("Nothing is stored");
    expect((await doomed.type("/guess otter")).text).toContain("No Hangman is running");
    expect((await kept.type("/guess zebra")).text).toContain("Congratulations!");
  },
);

test.each([[[]], [["1", "--server", "2"]], [["--server", "my server"]]])(
  "armcade forget %j is refused",
  async (args) => {
    expect(await armcade(["forget", ...args])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Give either|Copy Server ID/),
    });
  },
);

test("a game that another server begins meanwhile, on the same words, keeps its program", async () => {
  const { discord, arcade, ann, manager } = await testBot();
  const where = { guild: "2", channel: "20", permissions: PermissionFlagsBits.ManageGuild };
  const abroad = discord.person(MAX, where);
  for (const each of [manager, abroad])
    await each.type("/wordlist upload", { filename: "w.txt", bytes: Buffer.from("otter") });
  await ann.type("/hangman");
  const { store } = await testArcade({ url: arcade.url });
  const { commit } = store.backend;
  store.backend.commit = async (changes) => {
    store.backend.commit = commit;
    await abroad.type("/hangman");
    return commit(changes);
  };
  await forgetVenue(store, "1");
  const restarted = await testArcade({ url: arcade.url });
  const { ending } = await guess(restarted, slotAt("20", undefined, "2"), BOB, "otter");
  expect(ending.outcome).toBe("won");
});
