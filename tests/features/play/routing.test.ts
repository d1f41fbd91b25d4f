/** Random play through the real bot, beside a model of the rule in docs/playing.md. */
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { SECOND } from "../../../src/core/calendar.js";
import { cartridge } from "../../../src/features/cartridges/game.js";
import { hangman } from "../../../src/features/hangman/game.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { isRunning } from "../../../src/features/play/sessions/session.js";
import { load } from "../../../src/features/play/sessions/slot.js";
import { ANN, BOB, peek, travelTo } from "../../support/arcade.js";
import { cartridgeFiles, printing, shelfOf } from "../../support/cartridges.js";
import { controlsOf, testBot } from "../../support/discord.js";

const DAY = "2027-01-04";
const CHANNELS = ["0", "1"];
/** No move but a guess of the secret can end a game: every letter is a hit, and codes are few. */
const WORD = "abcdefghiklmnoprstuyjqvw";
const CODES = [..."RGBYWP"].flatMap((a) => [..."RGBYWP"].map((b) => `${a}${b}RG`));
const GAMES = {
  hangman: { game: hangman, start: "/hangman", type: "/guess", ask: "Guess the word" },
  mastermind: { game: mastermind, start: "/mastermind start", type: "/mastermind guess" },
  cartridge: { game: cartridge, start: "/play echo", type: "/type" },
};

/** The same secrets in every run. Otherwise a scripted code may by chance repeat a winning one. */
function seedDeals() {
  const { randomBytes } = crypto;
  let deals = 0;
  const spy = vi
    .spyOn(crypto, "randomBytes")
    .mockImplementation((size) =>
      size === 32 ? crypto.createHash("sha256").update(`${deals++}`).digest() : randomBytes(size),
    );
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return () => deals;
}

/** One server, in which Ann plays everywhere and Bob only in the channels' games. */
class World {
  /** For each channel and game, the kinds of board that Ann has used there, the latest first. */
  used = new Map();
  /** The latest board that Ann has seen of each game. */
  seen = new Map();
  moves = 0;
  reached = new Set();

  constructor({ discord, arcade }, venue, name) {
    Object.assign(this, { discord, arcade, venue, name, ...GAMES[name] });
  }

  person(channel, user = ANN) {
    return this.discord.person(user, { guild: this.venue, channel: this.venue + channel });
  }

  slot(channel, kind) {
    const shared = { venue: this.venue, channel: this.venue + channel, game: this.game };
    if (kind === "channel") return shared;
    return { ...shared, owner: ANN.id, day: kind === "daily" ? DAY : undefined };
  }

  session(channel, kind) {
    return load(this.arcade.store, this.slot(channel, kind));
  }

  use(channel, kind) {
    this.used.set(channel, [kind, ...(this.used.get(channel) ?? [])]);
  }

  /** Where Ann's next move is meant to go, and whether that game has just ended. */
  async meant(channel) {
    const used = this.used.get(channel) ?? [];
    for (const kind of [...used, "channel", "daily"]) {
      const session = await this.session(channel, kind);
      if (isRunning(session)) return { kind };
      const age = Date.now() - (session?.movedAt ?? 0);
      if (kind !== "channel" && age < 60 * SECOND) return { kind, isOver: true };
      const isLate = session?.ending.by !== ANN.id && age < 30 * SECOND;
      if (kind === "channel" && isLate && used.includes(kind)) return { kind, isOver: true };
    }
    return { kind: "channel" };
  }

  /** Every game's moves, so that a move can be seen to have changed one game and no other. */
  async revisions() {
    const boards = CHANNELS.flatMap((each) => [`${each} channel`, `${each} private`]);
    const all = {};
    for (const board of [...boards, "0 daily"]) {
      const session = await this.session(...board.split(" "));
      all[board] = session && `${session.id} ${session.revision}`;
    }
    return all;
  }

  nextMove() {
    const move = this.moves++;
    return { hangman: WORD[move], mastermind: CODES[move], cartridge: `line${move}` }[this.name];
  }

  async expectLanded(answer, channel, { kind, isOver }, before, text) {
    this.reached.add(`${kind}${isOver ? " over" : ""}`);
    const board = kind === "daily" ? "0 daily" : `${channel} ${kind}`;
    const after = await this.revisions();
    expect({ ...after, [board]: isOver ? after[board] : before[board] }).toEqual(before);
    if (kind !== "channel") expect(answer.ephemeral).toBe(true);
    if (isOver) return expect(answer.text).toContain("was not made");
    const session = await this.session(channel, kind);
    if (kind === "channel" && answer.ephemeral) return expect(answer.text).toContain("is running");
    const made = JSON.stringify([session.moves, session.history]).replaceAll(" ", "");
    expect(made.toLowerCase()).toContain(`"${text.toLowerCase()}"`);
    this.use(channel, kind);
  }

  open(channel, kind) {
    const lines = {
      channel: this.start,
      private: `${this.start} private:true`,
      daily: `/daily ${this.name}`,
    };
    this.use(channel, kind);
    const opening = this.person(channel).type(lines[kind]);
    return opening.then((board) => this.seen.set(`${channel} ${kind}`, board));
  }

  async typeMove(channel, text = this.nextMove()) {
    const [meant, before] = [await this.meant(channel), await this.revisions()];
    const answer = await this.person(channel).type(`${this.type} ${text}`);
    await this.expectLanded(answer, channel, meant, before, text);
    return answer;
  }
}

const ACTIONS = {
  open: (world, channel, kind) => world.open(channel, kind),
  type: (world, channel) => world.typeMove(channel),

  /** The move is sent before the board has come. */
  async openAndType(world, channel, kind) {
    if (kind === "daily" && (await world.session(channel, kind))?.ending) return;
    const [before, text] = [await world.revisions(), world.nextMove()];
    const [, answer] = await Promise.all([
      world.open(channel, kind),
      world.person(channel).type(`${world.type} ${text}`),
    ]);
    await world.expectLanded(answer, channel, { kind }, before, text);
  },

  /** A tap that makes no move, on a board that may be out of date. */
  async tap(world, channel, kind) {
    const board = world.seen.get(`${channel} ${kind}`);
    const id = board && controlsOf(board)[0].custom_id;
    if (!id?.startsWith("move:")) return;
    const session = await world.session(channel, kind);
    await world.person(channel).tapAsItWas(board, world.ask ?? "Type");
    if (kind !== "channel" || (isRunning(session) && id.includes(session.id)))
      world.use(channel, kind);
  },

  async win(world, channel) {
    const { kind, isOver } = await world.meant(channel);
    if (isOver || world.game === cartridge || !isRunning(await world.session(channel, kind)))
      return;
    await world.typeMove(channel, await peek(world.arcade, world.slot(channel, kind)));
  },

  /** @param kind which game Ann picks if she is asked, and it is offered */
  async giveUp(world, channel, kind) {
    const [ann, meant, before] = [
      world.person(channel),
      await world.meant(channel),
      await world.revisions(),
    ];
    const answer = await ann.type("/giveup");
    const after = await world.revisions();
    expect(after["0 daily"]).toBe(before["0 daily"]);
    const choices = controlsOf(answer).filter(({ custom_id }) => custom_id.startsWith("giveup:"));
    if (choices.length === 0) {
      if (meant.kind === "daily") expect(meant.isOver).toBe(true);
      const board = `${channel} ${meant.kind}`;
      return expect({ ...after, [board]: before[board] }).toEqual(before);
    }
    expect([answer.ephemeral, after]).toEqual([true, before]);
    const kindOf = ({ custom_id: id }) =>
      /@/.test(id) ? "daily" : /~/.test(id) ? "private" : "channel";
    if (!meant.isOver) expect(kindOf(choices[0])).toBe(meant.kind);
    const chosen = choices.find((choice) => kindOf(choice) === kind);
    if (!chosen) return;
    world.reached.add(`asked about ${kind}`);
    if (kind === "daily") expect(answer.text + chosen.label).toContain("Daily");
    await ann.tap(answer, chosen.label);
    if (kind !== "channel") expect((await world.session(channel, kind)).ending).toBeDefined();
  },

  /** Bob starts the channel's game, or as a moderator ends it. */
  async bob(world, channel) {
    const where = { guild: world.venue, channel: world.venue + channel, permissions: 32n };
    const isOn = isRunning(await world.session(channel, "channel"));
    await world.discord.person(BOB, where).type(isOn ? "/giveup" : world.start);
    // Whether Ann is late for a game that she has not touched is beyond this model.
    if (isOn) travelTo(Date.now() + 30 * SECOND);
  },

  wait: (_world, _channel, kind) =>
    travelTo(Date.now() + { channel: 20, private: 45, daily: 150 }[kind] * SECOND),
};

test.each([
  ["hangman", 60],
  ["mastermind", 60],
  ["cartridge", 25],
])("no move of %s goes astray, and no daily ends unasked", async (name, numRuns) => {
  const shelf = shelfOf(cartridgeFiles("echo", printing("Hello")));
  const scene = await testBot({ shelf, words: WORD, pictures: false });
  const countDeals = seedDeals();
  const kinds = ["channel", "private", ...(name === "cartridge" ? [] : ["daily"])];
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS), "open", "type", "type", "giveUp"),
    fc.constantFrom(...CHANNELS, "0"),
    fc.constantFrom(...kinds),
  );
  const reached = new Set();
  let servers = 100;
  const script = fc.array(fc.noBias(step), { minLength: 1, maxLength: 16, size: "max" });
  const property = fc.asyncProperty(fc.noBias(script), async (steps) => {
    travelTo(`${DAY}T12:00Z`);
    const world = Object.assign(new World(scene, `${servers++}`, name), { reached });
    for (const [action, channel, kind] of steps) await ACTIONS[action](world, channel, kind);
  });
  await fc.assert(property, { numRuns });
  expect(countDeals()).toBeGreaterThan(numRuns);
  const own = kinds.slice(1);
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...kinds,
      ...own.flatMap((kind) => [`${kind} over`, `asked about ${kind}`]),
    ]),
  );
});
