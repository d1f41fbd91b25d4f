/** Keeps each race's post up to date. It looks every few seconds, so any number of racers cost one edit. */

import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { addressSchema } from "../../../bot/editor.js";
import type { Host } from "../../../bot/feature.js";
import type { Message } from "../../../bot/message.js";
import { sendOrFallBack } from "../../../bot/payload.js";
import type { Answer, Request } from "../../../bot/request.js";
import { SECOND } from "../../../core/calendar.js";
import { onceEach } from "../../../core/once-each.js";
import { isBanned, readSettings } from "../../../core/settings.js";
import { inEnglish, translatorFor } from "../../../core/wording/translate.js";
import { builtInGames } from "../game.js";
import {
  isOver,
  RACES,
  type Race,
  type RaceName,
  raceKey,
  readRace,
  readRacers,
  saveRace,
} from "../races/race.js";
import { secretOf } from "../referees/secret.js";
import { linkTo } from "./address.js";
import { viewsOf } from "./games.js";
import type { BuiltInView } from "./views/built-in.js";
import { renderRace } from "./views/race.js";

/** Discord allows about five edits in five seconds. */
const EVERY = 2 * SECOND;

const postSchema = z.object({
  address: addressSchema,
  application: z.string(),
  botMayEdit: z.boolean(),
});

/** What each followed race's post was last given, by the race's key. */
const followedBy = onceEach((_: Host) => new Map<string, string>());

export async function postOf(bot: Host, name: RaceName, race: Race): Promise<Message> {
  const { arcade } = bot;
  const view = viewsOf(bot.features).find(({ game }) => game === name.game) as BuiltInView;
  const settings = await readSettings(arcade.store, name.venue);
  // The order is read after the end is seen, so that a last move is in it.
  const secret = isOver(race) ? await secretOf(arcade, view.game, race.deal) : undefined;
  const racers = await readRacers(arcade.store, name, race);
  const shown = racers.filter(({ id }) => !isBanned(settings, name.venue, id));
  return renderRace(translatorFor(settings.language), view, race, shown, secret);
}

/** Never throws. A post that cannot be edited is brought up to date by its next tap. */
export async function editPost(
  bot: Host,
  name: RaceName,
  race: Race,
  message: Message,
): Promise<void> {
  const { log } = bot.arcade;
  const post = postSchema.safeParse(race.post).data;
  if (!post) return;
  await sendOrFallBack(message, { t: inEnglish, log }, (sent) =>
    bot.editor.edit(post.application, post.address, sent, post.botMayEdit),
  ).catch((err) => log.warn({ err, channel: name.channel }, "A race's post could not be edited"));
}

/** Returns whether the race needs no more looking after. */
async function refresh(bot: Host, name: RaceName): Promise<boolean> {
  const { store } = bot.arcade;
  const key = raceKey(name);
  const race = await readRace(store, name);
  const isFinal = !race || isOver(race);
  if (race?.post) {
    const message = await postOf(bot, name, race);
    const shown = JSON.stringify(message);
    if (shown !== followedBy(bot).get(key)) await editPost(bot, name, race, message);
    followedBy(bot).set(key, shown);
  }
  if (!isFinal) return false;
  return store.transact(async (transaction) => {
    if ((await readRace(transaction, name))?.id !== race?.id) return false;
    transaction.place(RACES, key, null);
    return true;
  });
}

/** Until the race is over, or the bot stops. Never throws. */
async function follow(bot: Host, name: RaceName): Promise<void> {
  const [followed, key] = [followedBy(bot), raceKey(name)];
  if (followed.has(key)) return;
  followed.set(key, "");
  for (let isDone = false; !isDone; ) {
    await setTimeout(EVERY, undefined, { ref: false });
    if (bot.stopping.aborted) break;
    isDone = await refresh(bot, name).catch((err) => {
      bot.arcade.log.warn({ err, channel: name.channel }, "A race could not be read");
      return false;
    });
  }
  followed.delete(key);
}

/** For the `afterwards` of an answer that is the race's post. Where the bot is not installed, only its token can edit that. */
export function keepPost(
  request: Request,
  name: RaceName,
  id: string,
): NonNullable<Answer["afterwards"]> {
  const { arcade, bot, application, seesChannel, embedsLinks } = request;
  return async (landing) => {
    const address = await landing;
    const post =
      address && postSchema.parse({ address, application, botMayEdit: seesChannel && embedsLinks });
    const before = await arcade.store
      .transact(async (transaction) => {
        await transaction.lock([raceKey(name)]);
        const race = await readRace(transaction, name);
        if (!post || race?.id !== id) return undefined;
        saveRace(transaction, name, { ...race, post });
        return race;
      })
      .catch((err) => arcade.log.warn({ err }, "A race's post could not be noted"));
    void follow(bot, name);
    // Only the newest post is kept up to date, so an earlier one shrinks to a link.
    if (
      before &&
      address &&
      postSchema.safeParse(before.post).data?.address.message !== address.message
    ) {
      const content = request.toChannel("board-moved", { link: linkTo(request, address) });
      await editPost(bot, name, before, { content });
    }
  };
}

/** Takes up the races that were running when the bot last stopped. Never throws. */
export async function resumeRaces(bot: Host): Promise<void> {
  const { arcade } = bot;
  const running = await arcade.store.members(RACES.name).catch(() => []);
  for (const [, venue = "", channel = "", named] of running.map((key) => key.split(":"))) {
    const game = builtInGames(arcade).find(({ name }) => name === named);
    if (game && bot.isOwn(venue)) void follow(bot, { venue, channel, game });
  }
}
