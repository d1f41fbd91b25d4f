import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { openArcade } from "../../src/arcade/arcade.js";
import { readLeaderboard } from "../../src/arcade/leaderboard.js";
import { openStore } from "../../src/arcade/store/open.js";
import { loadCatalog } from "../../src/games/catalog.js";
import { hangman, launchHangman } from "../../src/games/hangman.js";
import { emulator } from "./engines.js";
import { STORES } from "./redis.js";

export const ANN = { id: "7001", name: "Ann" };
export const BOB = { id: "7002", name: "Bob" };

/** An arcade whose only word is fireball, unless it is given others. */
export async function testArcade({ url, words = "fireball\n", cartridges = [] } = {}) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const storeUrl = url ?? (await STORES[0].create());
  const store = await openStore(storeUrl, (err) => log.error({ err }, "store"));
  onTestFinished(() => store.close());
  const arcade = openArcade(store, emulator, loadCatalog(words, cartridges), log);
  return { ...arcade, store, log, logs, url: storeUrl };
}

export const slotAt = (channel = "10", game = hangman, scope = "1") => ({ scope, channel, game });

export function startHangman(arcade, slot, player) {
  return arcade.play.start(slot, player, () => launchHangman(arcade.catalog.hangman));
}

export async function winHangman(arcade, slot, player) {
  await startHangman(arcade, slot, player);
  return arcade.play.guess(slot, player, "fireball");
}

/** Rows as `name points wins games`. */
export async function standings(arcade, place, query = {}) {
  const whole = { board: "overall", period: "all", wholeServer: false, page: 1, ...query };
  const { standings } = await readLeaderboard(arcade.scopes, place, "", whole);
  return standings.map(({ name, points, wins, games }) => `${name} ${points} ${wins} ${games}`);
}

export async function dump(store) {
  const entries = {};
  for await (const [key, text] of store.backend.entries()) entries[key] = text;
  return entries;
}

/** The keys of all that holds the player's id or name. */
export async function tracesOf({ id, name }, store) {
  const trace = new RegExp(`"${name}\\\\*"|[":]0*${id}\\b`);
  return Object.entries(await dump(store)).flatMap(([key, text]) =>
    trace.test(`${key} ${text}`) ? key : [],
  );
}

/** Moves the date, and leaves timers alone. */
export function travelTo(time) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

/** Finds a running game's secret by giving up in a copy of its process. */
export async function peek(arcade, slot) {
  const guest = await arcade.slots.visit(slot, (session) => arcade.slots.resume(slot, session));
  const { output } = await emulator.run(guest, Buffer.from("!\n"));
  return /was (.*)\.$/m.exec(output.toString())[1].replaceAll(", ", "");
}
