import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fireballFolder, startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { STORES } from "../support/redis.js";

/** `make soak` raises it. They are shared between the stores. */
const KILLS = Number(process.env.ARMCADE_KILLS ?? 10);
const MOVES = ["l", "z", "fireball"];

/** One player in one channel, who wins game after game and remembers what the bot has acknowledged. */
class Regular {
  /** The start and each move are steps, so a game is four. */
  steps = 0;

  constructor(discord, index) {
    this.person = discord.person({ id: `8${index}`, name: `P${index}` }, { channel: `1${index}` });
  }

  async playUntil(killed) {
    for (;;) {
      const move = MOVES[(this.steps % 4) - 1];
      const seen = await Promise.race([
        this.person.type(move ? `/guess ${move}` : "/hangman"),
        killed,
      ]);
      if (!seen) return;
      expect(seen.ephemeral, seen.text).toBe(false);
      this.steps++;
    }
  }

  /** The store must hold every acknowledged step, and at most the one that was in flight. */
  async audit() {
    const [, points = 0, wins = 0, games = 0] =
      /\*\*([\d,]+) points\*\* · (\d+) wins? · (\d+) game/.exec(
        (await this.person.type("/leaderboard")).text,
      ) ?? [];
    expect([`${points}`.replace(",", ""), games].map(Number)).toEqual([13 * wins, Number(wins)]);
    expect((await this.person.type("/stats")).text).toContain(
      wins ? `\n${wins} win` : "No finished games",
    );
    const { text } = await this.person.type("/hangman");
    const made = text.includes("already running")
      ? ["none yet", "l", "l z"].indexOf(/guessed: (.*)/.exec(text)[1]) + 1
      : 0;
    expect(4 * wins + made).toBeOneOf([this.steps, this.steps + 1]);
    this.steps = 4 * wins + Math.max(made, 1);
    return Number(wins);
  }
}

test.each(STORES)(
  "kill -9 at random points loses no move and miscounts no result on $kind",
  { timeout: KILLS * 20_000 },
  async ({ create }) => {
    const discord = await watchedDiscord();
    const options = {
      cwd: fireballFolder(),
      env: { ARMCADE_STORE: await create(), ARMCADE_PICTURES: "off" },
    };
    const regulars = Array.from({ length: 6 }, (_, index) => new Regular(discord, index));
    let bot = await startBot(discord, options);
    let wins = [];
    for (const delay of fc.sample(
      fc.noBias(fc.integer({ min: 20, max: 400 })),
      KILLS / STORES.length,
    )) {
      const killed = setTimeout(delay).then(async () => void (await bot.stop("SIGKILL")));
      await Promise.all(regulars.map((regular) => regular.playUntil(killed)));
      bot = await startBot(discord, options);
      wins = await Promise.all(regulars.map((regular) => regular.audit()));
      discord.requests.length = 0;
    }
    const { text } = await regulars[0].person.type("/leaderboard scope:server");
    for (const [index, count] of [...wins.entries()].filter(([, won]) => won > 0))
      expect(text).toMatch(new RegExp(`P${index} .* · ${count} wins? · ${count} game`));
  },
);
