import { memoize } from "es-toolkit/function";
import { isEqual } from "es-toolkit/predicate";
import { pino } from "pino";
import { onTestFailed, onTestFinished, vi } from "vitest";
import { loadFeatures } from "../../src/cli/features.js";
import { Queues } from "../../src/core/queues.js";
import { DEFAULT_SETTINGS } from "../../src/core/settings.js";
import { shelfOf } from "../../src/features/cartridges/shelf.js";
import { hangman } from "../../src/features/hangman/game.js";
import { gamesOf } from "../../src/features/play/discord/games.js";
import { say } from "../../src/features/play/moves/moves.js";
import { start } from "../../src/features/play/moves/start.js";
import { resume } from "../../src/features/play/referees/turns.js";
import { readLeaderboard } from "../../src/features/play/scores/leaderboard.js";
import { load } from "../../src/features/play/sessions/slot.js";
import { QUOTA } from "../../src/programs/quota.js";
import { openStore } from "../../src/store/open.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { findToolchains } from "../../src/workers/jail/workshop.js";
import { Workers } from "../../src/workers/pool.js";
import { emulator } from "./engines.js";
import { provenConfinement } from "./jail.js";
import { STORES } from "./redis.js";

export const FEATURES = await loadFeatures();

export const ANN = { id: "7001", name: "Ann" };
export const BOB = { id: "7002", name: "Bob" };
export const MAX = { id: "7009", name: "Max" };

/** A store as it is, not upgraded. With no URL it is a new SQLite one. */
export async function testStore(url?) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  onTestFailed(() => console.dir(logs.filter(({ err }) => err)));
  const storeUrl = url ?? (await STORES[0].create());
  const store = await openStore(storeUrl, log);
  onTestFinished(() => store.backend.close().catch(() => {}));
  return { store, log, logs, url: storeUrl };
}

const provenJail = memoize(async (wantsLab) =>
  provenConfinement(emulator.engine, wantsLab ? await findToolchains() : undefined),
);

const pools = new Map();

/** Starting a worker takes most of a second, so arcades that are confined alike share a pool, from test to test. */
function sharedWorkers(fresh) {
  const workers = pools.get(fresh.confinement) ?? fresh;
  const limits = { ...workers.limits };
  pools.set(fresh.confinement, workers);
  onTestFinished(() => {
    const wasTouched = Object.hasOwn(workers, "run") || !isEqual(workers.limits, limits);
    if (!wasTouched && workers.tasks.length === 0) return;
    workers.close();
    pools.delete(fresh.confinement);
  });
  return workers;
}

/** An arcade whose only word is fireball, unless it is given others. */
export async function testArcade({
  url,
  words = "fireball\n",
  hasShippedDictionary = false,
  shelf,
  takesUploads = false,
  wantsLab = false,
  confinement = undefined,
  quota = QUOTA,
  features = FEATURES,
} = {}) {
  const opened = await testStore(url);
  const { store } = opened;
  await upgradeStore(store, async () => emulator);
  const installation = {
    dictionary: words,
    hasShippedDictionary,
    cartridges: shelf,
    takesUploads,
    wantsLab,
    quota,
  };
  const workers = sharedWorkers(
    new Workers(emulator.engine, {}, confinement ?? (await provenJail(wantsLab))),
  );
  const arcade = {
    ...opened,
    emulator,
    workers,
    installation,
    games: gamesOf(features),
    queues: new Queues(),
  };
  await shelfOf(arcade).refresh();
  return arcade;
}

export const slotAt = (channel = "10", game = hangman, venue = "1") => ({ venue, channel, game });

const callerAt = (arcade, place, player) => ({ arcade, place, player, settings: DEFAULT_SETTINGS });

export const startHangman = (arcade, slot, player) =>
  start(callerAt(arcade, slot, player), slot, {});

export const guess = (arcade, slot, player, text) =>
  say(callerAt(arcade, slot, player), slot, text);

export async function winHangman(arcade, slot, player) {
  await startHangman(arcade, slot, player);
  return guess(arcade, slot, player, "fireball");
}

/** Rows as `name points wins games`. */
export async function standings(arcade, place, query = {}) {
  const whole = { category: "overall", period: "all", wholeServer: false, page: 1, ...query };
  const { standings } = await readLeaderboard(callerAt(arcade, place, ANN), whole);
  return standings.map(({ name, points, wins, games }) => `${name} ${points} ${wins} ${games}`);
}

/** Every record's text, by key. */
export async function dump(store) {
  const texts = {};
  for await (const keys of store.keys()) {
    for (const [index, stored] of (await store.fetch(keys)).entries())
      if (stored) texts[keys[index]] = stored.text;
  }
  return texts;
}

/** Every ranking that has entries, by name. */
export async function dumpRankings(store) {
  const all = {};
  for await (const rankings of store.rankings()) {
    for (const { name } of rankings) {
      const entries = await store.slice(name, 0, 1e6);
      if (entries.length > 0) all[name] = entries;
    }
  }
  return all;
}

/** The keys of all records and rankings that hold the player's id or name. */
export async function tracesOf({ id, name }, store) {
  const trace = new RegExp(`"${name}\\\\*"|[":]0*${id}\\b`);
  const rankings = Object.entries(await dumpRankings(store));
  return [
    ...Object.entries(await dump(store)),
    ...rankings.map(([ranking, entries]) => [ranking, JSON.stringify(entries)]),
  ].flatMap(([key, text]) => (trace.test(`${key} ${text}`) ? key : []));
}

/** Lets this many commits through and fails all later ones, as the death of the process would. */
export function crashAfter({ store: { backend } }, commits) {
  const { commit } = backend;
  let left = commits;
  backend.commit = (changes) =>
    left-- > 0 ? commit(changes) : Promise.reject(new Error("crashed"));
}

/** Moves the date, and leaves timers alone. */
export function travelTo(time) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

/** Finds a running game's secret by giving up in a copy of its process. */
export async function peek(arcade, slot) {
  const guest = await resume({ arcade, slot, session: await load(arcade.store, slot) });
  const { output } = await emulator.run(guest, Buffer.from("!\n"));
  return /was (.*)\.$/m.exec(output.toString())[1].replaceAll(", ", "");
}
