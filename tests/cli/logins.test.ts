import { expect, test } from "vitest";
import { loginDelay } from "../../src/cli/serve/logins.js";
import { launchBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";

const DAY = 86_400_000;

test.each([1, 40])(
  "a bot of %i shards that dies at once, all day, leaves logins unspent",
  (shards) => {
    let [now, remaining] = [0, 1000];
    for (; ; remaining -= shards) {
      now += 1000 + loginDelay({ total: 1000, remaining, reset_after: DAY - now }, shards);
      if (now >= DAY) break;
    }
    expect(remaining).toBeGreaterThanOrEqual(100);
    expect(remaining).toBeLessThan(500);
  },
);

test("with its logins nearly spent the bot waits, says why, and can still be stopped", {
  tags: "exhaustive",
}, async () => {
  const discord = Object.assign(await watchedDiscord(), { loginsResetAfter: DAY });
  discord.gateway.identifies = 950;
  const bot = await launchBot(discord).printed("restart loop");
  expect(bot.stdout).toContain('"remaining":50,"seconds":86400');
  expect((await bot.stop()).status).toBe(0);
  expect(discord.gateway.identifies).toBe(950);
  discord.loginsResetAfter = 50;
  await launchBot(discord).printed("Armcade is ready");
});
