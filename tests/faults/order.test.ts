// @module-tag exhaustive
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../src/features/play/sessions/slot.js";
import { ANN, BOB, slotAt, testStore } from "../support/arcade.js";
import { startBot } from "../support/cli.js";
import { testBot, UNKNOWN_BOARD, watchedDiscord } from "../support/discord.js";
import { STORES } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";

/** Every letter is a hit, and four are left over, so that the game never ends. */
const WORD = "abcdefghiklmnoprstuyjqvw";
const [OURS, THEIRS] = [[..."abcdefghiklm"], [..."noprstuy"]];

/** Holds up each read and each commit, so that later calls overtake earlier ones. */
function slowDown({ backend }, delays) {
  const counts = { conflicts: 0 };
  const slow = (owner, method) => {
    const call = owner[method].bind(owner);
    owner[method] = async (...args) => {
      await setTimeout(delays.next().value);
      const result = await call(...args);
      if (result === false) counts.conflicts++;
      return result;
    };
  };
  slow(backend.adapter, "getMany");
  slow(backend, "commit");
  return counts;
}

test.each(STORES)(
  "on a slow $kind that another process writes, moves take effect in their order of arrival",
  async ({ create }) => {
    const url = await create();
    const { discord, arcade, tidied } = await testBot({ url, words: WORD, pictures: false });
    const rival = await watchedDiscord();
    const env = { ARMCADE_STORE: url, ARMCADE_DICTIONARY: "words.txt", ARMCADE_PICTURES: "off" };
    await startBot(rival, { cwd: folderWith({ "words.txt": WORD }), env });
    for (const each of [discord, rival]) each.tolerated.push(...UNKNOWN_BOARD);
    const { store } = await testStore(url);
    const [delays] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(8))), 1);
    const counts = slowDown(arcade.store, delays);

    // A typed guess reads the store more often than a tap does before it knows its slot.
    const move = fc.record({ who: fc.nat(1), isTyped: fc.boolean(), pause: fc.nat(6) });
    const moves = fc.array(move, { minLength: 4, maxLength: OURS.length });
    let runs = 0;
    const property = fc.asyncProperty(moves, async (script) => {
      const channel = `${100 + runs++}`;
      const people = [ANN, BOB].map((user) => discord.person(user, { channel }));
      const other = rival.person({ id: "7003", name: "Cat" }, { channel });
      const board = await people[0].type("/hangman");
      const meddling = (async () => {
        for (const letter of THEIRS) await other.type(`/guess ${letter}`);
      })();
      const sent = [];
      for (const [at, { who, isTyped, pause }] of script.entries()) {
        const [person, letter] = [people[who], OURS[at]];
        sent.push(
          isTyped
            ? person.type(`/guess ${letter}`)
            : person.tapAsItWas(board, letter.toUpperCase()),
        );
        if (pause > 2) await setTimeout(pause);
      }
      const answers = await Promise.all(sent);
      await Promise.all([meddling, tidied()]);
      const stored = (await load(store, slotAt(channel))).moves;
      const admitted = OURS.filter(
        (_, at) => answers[at] && !answers[at].text.includes("Too fast"),
      );
      expect(stored.filter((letter) => OURS.includes(letter))).toEqual(admitted);
      expect(stored.filter((letter) => THEIRS.includes(letter))).toEqual(THEIRS);
    });
    await fc.assert(property, { numRuns: 12, endOnFailure: true });
    expect(counts.conflicts).toBeGreaterThan(0);
  },
);
