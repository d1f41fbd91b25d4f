// @module-tag exhaustive
import { setTimeout } from "node:timers/promises";
import { PermissionFlagsBits } from "discord.js";
import { sum } from "es-toolkit/math";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX } from "../support/arcade.js";
import { fireballFolder, startBot } from "../support/cli.js";
import { UNKNOWN_BOARD, watchedDiscord } from "../support/discord.js";
import {
  assign,
  clampFiles,
  handIn,
  resultsOf,
  SIGNED,
  UNSIGNED,
  uploadExercise,
} from "../support/lab.js";
import { STORES } from "../support/redis.js";

/** `make soak` raises it. They are shared between the stores. */
const KILLS = Number(process.env.ARMCADE_KILLS ?? 4);
const LETTERS = [..."fireba"];

/** The Hangman letters that a board shows as guessed. */
const lettersOn = ({ text }) =>
  /guessed: (.*)/.exec(text)[1].replace("none yet", "").split(" ").filter(Boolean);

/**
 * One channel, in which two players win game after game, each through a bot of their own. They
 * send their letters at the same moment, and then both send the word.
 */
class Room {
  /** What the bots have acknowledged: the wins, and the letters of the game after them. */
  wins = 0;
  letters = [];

  constructor(discords, index) {
    this.people = discords.map((discord, side) =>
      discord.person({ id: `8${side}`, name: `P${side}` }, { channel: `1${index}` }),
    );
  }

  async playUntil(victim, killed) {
    // What the victim did not answer comes back undefined.
    const send = (lineOf) =>
      Promise.all(
        this.people.map((person, side) =>
          Promise.race([person.type(lineOf(side)), ...(side === victim ? [killed] : [])]),
        ),
      );
    for (;;) {
      const starts = await send(() => "/hangman");
      if (starts.includes(undefined)) return;
      for (
        let left = LETTERS.filter((letter) => !this.letters.includes(letter));
        left.length > 1;
      ) {
        const pair = left.splice(0, 2);
        const seen = await send((side) => `/guess ${pair[side]}`);
        for (const answer of seen) expect(answer?.ephemeral, answer?.text).not.toBe(true);
        this.letters.push(...pair.filter((_, side) => seen[side]));
        if (seen.includes(undefined)) return;
      }
      const ends = await send(() => "/guess fireball");
      const won = ends.filter((seen) => seen?.text.includes("Congratulations!"));
      if (won.length > 0) [this.wins, this.letters] = [this.wins + won.length, []];
      if (ends.includes(undefined)) return;
      expect(won).toHaveLength(1);
    }
  }

  /** The store must hold all that was acknowledged, and at most one win that was in flight. */
  async audit() {
    const [person] = this.people;
    const { wins, points } = totals(await person.type("/leaderboard"));
    expect(points).toBe(13 * wins);
    expect(wins).toBeOneOf([this.wins, this.wins + 1]);
    const letters = lettersOn(await person.type("/hangman"));
    expect(letters).toEqual(wins > this.wins ? [] : expect.arrayContaining(this.letters));
    Object.assign(this, { wins, letters });
    return wins;
  }
}

/** Hands in one new file in each round, whether or not the bot is about to be killed. */
class Student {
  sent = 0;
  isAnswered = true;

  constructor(discords, index, source, verdict) {
    this.user = { id: `9${index}`, name: `S${index}` };
    this.people = discords.map((discord) => discord.person(this.user, { isImpatient: true }));
    Object.assign(this, { index, source, verdict });
  }

  async send(side) {
    const { text } = await handIn(this.people[side], "clamp", `${this.source}@ ${this.sent}`);
    expect(text).toContain("Handed in to");
    return true;
  }

  async handInUntil(victim, killed, start) {
    await Promise.race([start.then(() => setTimeout(100 * this.index)), killed]);
    this.sent++;
    this.isAnswered = await Promise.race([this.send(victim), killed]);
  }

  /** What was acknowledged must be there. What was not is sent again, and must then count once. */
  async audit(manager, side) {
    const attempts = async () => Number((await this.rowIn(manager))?.[5] ?? 0);
    if (!this.isAnswered) {
      expect(await attempts()).toBeOneOf([this.sent - 1, this.sent]);
      await this.send(side);
    }
    expect(await attempts()).toBe(this.sent);
  }

  async rowIn(manager) {
    const { rows } = await resultsOf(manager);
    return rows.map((row) => row.split("|")).find(([, id]) => id === this.user.id);
  }
}

function totals({ text }) {
  const add = (pattern) =>
    [...text.replaceAll(",", "").matchAll(pattern)].reduce(
      (all, [, count]) => all + Number(count),
      0,
    );
  return { points: add(/(\d+) point/g), wins: add(/(\d+) win/g) };
}

test.each(STORES)(
  "two bots in the same channels, killed at random points, lose no move or hand-in and pay a win once on $kind",
  { timeout: KILLS * 60_000 },
  async ({ create }) => {
    const discords = [await watchedDiscord(), await watchedDiscord()];
    for (const discord of discords) discord.tolerated.push(...UNKNOWN_BOARD);
    const options = {
      cwd: fireballFolder(),
      env: { ARMCADE_STORE: await create(), ARMCADE_PICTURES: "off", ARMCADE_LAB: "on" },
    };
    const rooms = Array.from({ length: 4 }, (_, index) => new Room(discords, index));
    const bots = await Promise.all(discords.map((discord) => startBot(discord, options)));
    const manager = discords[0].person(MAX, { permissions: PermissionFlagsBits.ManageGuild });
    const students = [
      [SIGNED, "Passed"],
      [UNSIGNED, "Wrong answer"],
      // Its verdict needs no worker, so it is acknowledged soon after it is stored.
      ["\0", "Did not assemble"],
    ].map((work, index) => new Student(discords, index, ...work));
    await uploadExercise(manager, { ...clampFiles(), "arm.s": UNSIGNED });
    await assign(manager, undefined, "clamp");
    const rounds = KILLS / STORES.length;
    const kills = fc.noBias(fc.tuple(fc.nat(1), fc.integer({ min: 20, max: 600 })));
    for (const [round, [side, delay]] of fc.sample(kills, rounds).entries()) {
      // The later kills then come while the hand-ins are judged again.
      if (round === Math.floor(rounds / 2)) await uploadExercise(manager, clampFiles());
      // The first kill waits for a win, so that there is always one to audit.
      const hasWon = expect
        .poll(() => rooms.some(({ wins }) => wins > 0), { interval: 10 })
        .toBe(true);
      const killed = hasWon
        .then(() => setTimeout(delay))
        .then(async () => void (await bots[side].stop("SIGKILL")));
      // The other bot goes on, and answers all that it was sent before the audit.
      await Promise.all([
        ...rooms.map((room) => room.playUntil(side, killed)),
        ...students.map((student) => student.handInUntil(side, killed, hasWon)),
      ]);
      bots[side] = await startBot(discords[side], options);
      for (const student of students) await student.audit(manager, side);
      const wins = sum(await Promise.all(rooms.map((room) => room.audit())));
      const { people } = rooms[0];
      const expected = { wins, points: 13 * wins };
      expect(totals(await people[0].type("/leaderboard scope:server"))).toEqual(expected);
      const stats = await Promise.all(people.map((person) => person.type("/stats")));
      expect(totals({ text: stats.map(({ text }) => text).join("\n") })).toEqual(expected);
      for (const discord of discords) discord.requests.length = 0;
    }
    expect(sum(rooms.map(({ wins }) => wins))).toBeGreaterThan(0);
    await expect.poll(async () => (await resultsOf(manager)).text).not.toContain("still wait");
    for (const student of students) expect((await student.rowIn(manager))[3]).toBe(student.verdict);
  },
);
