/** A crowd sends whatever it likes, while answers are lost and the bot restarts. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE } from "../../src/core/calendar.js";
import { inEnglish } from "../../src/core/wording/translate.js";
import { hangmanView } from "../../src/features/hangman/discord/board.js";
import { findSession } from "../../src/features/play/sessions/slot.js";
import { slotAt, travelTo } from "../support/arcade.js";
import { controlsOf, liveBoards, testBot } from "../support/discord.js";
import { STORES } from "../support/redis.js";

const WORD = "fireball";
const NAMES = ["Ann", "Bob", "Cat"];
const REFUSED = { status: 403, body: { code: 50001, message: "Missing Access" } };

/** The rules of Hangman, its crowd and its points, as docs/playing.md states them. */
class Model {
  totals = {};
  game;

  start(name) {
    this.game ??= {
      starter: name,
      starterAt: Date.now(),
      guessed: [],
      lost: 0,
      spent: {},
      points: {},
    };
  }

  guess(name, text, isTap) {
    const { game } = this;
    if (isTap && name === game?.starter) game.starterAt = Date.now();
    if (!game || game.guessed.includes(text)) return;
    const isGuest = name !== game.starter && Date.now() < game.starterAt + 2 * MINUTE;
    if (isGuest && (game.spent[name] >= 3 || game.lost === 6)) return;
    const hidden = () =>
      game.guessed.includes(WORD)
        ? 0
        : [...WORD].filter((letter) => !game.guessed.includes(letter)).length;
    const before = hidden();
    game.guessed.push(text);
    if (name === game.starter) game.starterAt = Date.now();
    game.points[name] = (game.points[name] ?? 0) + before - hidden() + (hidden() === 0 ? 5 : 0);
    if (before === hidden()) {
      game.lost++;
      game.spent[name] = (game.spent[name] ?? 0) + 1;
    }
    if (hidden() > 0 && game.lost < 7) return;
    for (const [player, points] of Object.entries(game.points))
      this.totals[player] = (this.totals[player] ?? 0) + points;
    this.game = undefined;
  }
}

const letter = fc.constantFrom(..."firebalcdghkmn");
const action = fc.record({
  who: fc.nat(NAMES.length - 1),
  what: fc.oneof(
    { weight: 2, arbitrary: fc.constant({ start: true }) },
    {
      weight: 3,
      arbitrary: fc.record({
        typed: fc.oneof(
          { weight: 9, arbitrary: letter },
          { weight: 1, arbitrary: fc.constantFrom(WORD, "baseball") },
        ),
      }),
    },
    // Which of the boards seen so far, counting back from the latest.
    {
      weight: 6,
      arbitrary: fc.record({ tapped: letter, back: fc.oneof(fc.constant(0), fc.nat(12)) }),
    },
  ),
  trouble: fc.oneof(
    { weight: 12, arbitrary: fc.constant("") },
    { weight: 4, arbitrary: fc.constantFrom("lost answer", "lost answer", "restart", "pause") },
  ),
});

const sessionIdOn = (message) =>
  controlsOf(message)[0]?.custom_id.match(/^move:hangman:(\w+)/)?.[1];

/** Runs the actions, and after each checks the boards. Edits are refused while `blocked` says so. */
async function play(scene, channel, actions, blocked) {
  const { discord } = scene;
  const people = NAMES.map((name, index) => discord.person({ id: `8${index}`, name }, { channel }));
  const model = new Model();
  const seen = [];
  const gameOf = new Map();
  let wasBlocked = false;

  async function expectAgreement(message, id) {
    const session = await findSession(scene.arcade.store, { ...slotAt(channel), id });
    const { embeds } = hangmanView.render(session, {
      t: inEnglish,
      pictures: false,
      wordFilter: true,
    });
    const [shown, stored] = [message.embeds[0], embeds[0]].map(({ description, footer }) => [
      ...description.split("\n").slice(0, 2),
      footer.text,
    ]);
    expect(shown).toEqual(stored);
  }

  for (const [step, { who, what, trouble }] of actions.entries()) {
    if (trouble === "pause") travelTo(Date.now() + 20 * MINUTE);
    if (trouble === "restart") {
      await scene.bot.stop();
      Object.assign(scene, await testBot({ discord, url: scene.arcade.url, pictures: false }));
    }
    const [person, name] = [people[who], NAMES[who]];
    const old = what.tapped && seen.at(-1 - (what.back % seen.length));
    if (what.tapped && !old) continue;
    wasBlocked ||= blocked(step);
    let answered = null;
    const arrived = new Promise((resolve) => {
      answered = resolve;
    });
    discord.fault = ({ method, path }, serve) => {
      if (method === "PATCH" && blocked(step)) return REFUSED;
      if (!path.endsWith("/callback")) return serve();
      answered();
      return trouble === "lost answer" ? REFUSED : serve();
    };

    const acting = old
      ? person.tapAsItWas(old, what.tapped.toUpperCase())
      : person.type(what.start ? "/hangman" : `/guess ${what.typed}`);
    if (what.start) model.start(name);
    else if (!old || gameOf.get(old) === model.game)
      model.guess(name, what.typed ?? what.tapped, Boolean(old));
    await arrived;
    const answer = trouble === "lost answer" ? undefined : await acting;
    await scene.tidied();

    if (answer && sessionIdOn(answer)) {
      seen.push(answer);
      gameOf.set(answer, model.game);
    }
    if (old && answer) {
      // A refusal is whispered only if the tapped board was up to date.
      await expectAgreement(answer.ephemeral ? old : answer, sessionIdOn(old));
      if (!answer.ephemeral && old.live.embeds.length > 0)
        await expectAgreement(old.live, sessionIdOn(old));
    }
    if (wasBlocked) continue;
    const live = liveBoards(discord, person);
    expect(live.length).toBeLessThanOrEqual(model.game ? 1 : 0);
    for (const board of live) await expectAgreement(board, sessionIdOn(board));
  }

  discord.fault = (_, serve) => serve();
  const { text } = await people[0].type("/leaderboard");
  const points = [...text.matchAll(/(\w+) · \*\*(\d+) point/g)].map(([, name, total]) => [
    name,
    Number(total),
  ]);
  expect(Object.fromEntries(points)).toEqual(model.totals);
  return points.length;
}

test.each(STORES)(
  "on $kind, at most one board is live, tapped boards agree with the store, and points with a model",
  { tags: "exhaustive" },
  async ({ create }) => {
    travelTo("2027-01-04T12:00Z");
    const scene = await testBot({ url: await create(), pictures: false });
    let [runs, scorers] = [0, 0];
    const property = fc.asyncProperty(
      fc.array(action, { minLength: 30, maxLength: 60 }),
      fc.option(fc.integer({ min: 2, max: 5 }), { freq: 2 }),
      async (actions, blockEvery) => {
        scorers += await play(
          scene,
          `${100 + runs++}`,
          actions,
          (step) => blockEvery !== null && step % blockEvery === 0,
        );
      },
    );
    await fc.assert(property, { numRuns: 14, endOnFailure: true });
    expect(scorers).toBeGreaterThan(runs);
  },
);

test("however many act at once, and however late their answers land, one true board is left", {
  tags: "exhaustive",
}, async () => {
  const { discord, arcade, tidied } = await testBot({ pictures: false });
  const burst = fc.array(fc.tuple(fc.nat(2), fc.constantFrom("start", "type", "tap"), letter), {
    minLength: 2,
    maxLength: 6,
  });
  const delays = fc.infiniteStream(fc.nat(25));
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(burst, { minLength: 2, maxLength: 4 }),
    delays,
    async (bursts, waits) => {
      const channel = `${100 + runs++}`;
      const people = NAMES.map((name, index) =>
        discord.person({ id: `8${index}`, name }, { channel }),
      );
      discord.fault = (_, serve) =>
        new Promise((resolve) => setTimeout(resolve, waits.next().value)).then(serve);
      const first = await people[0].type("/hangman");
      for (const actions of bursts) {
        const [board = first] = liveBoards(discord, people[0]).map((live) => ({ ...live }));
        await Promise.all(
          actions.map(([who, how, text]) =>
            how === "tap"
              ? people[who].tapAsItWas(board, text.toUpperCase())
              : people[who].type(how === "type" ? `/guess ${text}` : "/hangman"),
          ),
        );
        await tidied();
        const session = await findSession(arcade.store, slotAt(channel));
        const { embeds } = hangmanView.render(session, {
          t: inEnglish,
          pictures: false,
          wordFilter: true,
        });
        expect(liveBoards(discord, people[0]).map((live) => live.embeds[0].description)).toEqual(
          session.ending ? [] : [embeds[0].description],
        );
      }
    },
  );
  await fc.assert(property, { numRuns: 25, endOnFailure: true });
});
