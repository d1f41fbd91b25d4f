import type { Arcade } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { UnreadableRecordError } from "../../../store/errors.js";
import { type League, memberOf, rankingOf, userOf } from "./leagues.js";
import { profileSchema } from "./profiles.js";
import {
  type Scorecard,
  scorecardKey,
  scorecardSchema,
  scoreOf,
  type Tally,
  talliesIn,
} from "./scorecards.js";
import type { Ranked, Table } from "./tables.js";

export type Standing = Tally & Ranked;

/** Reads one ranking: its order from the store, and the rest from the scorecards that it names. */
export class Standings implements Table<Standing> {
  /** How many scorecards were left out. */
  unreadable = 0;
  private readonly ranking;

  constructor(
    private readonly arcade: Arcade,
    private readonly league: League,
    private readonly period: string,
    private readonly category: string,
  ) {
    this.ranking = rankingOf(league, period, category);
  }

  size(): Promise<number> {
    return this.arcade.store.sizeOf(this.ranking.name);
  }

  /** How many have a point or a win. */
  async countScorers(): Promise<number> {
    return (await this.arcade.store.rankOf(this.ranking.name, 0)) - 1;
  }

  async slice(offset: number, count: number): Promise<Standing[]> {
    const entries = await this.arcade.store.slice(this.ranking.name, offset, count);
    const cards = await this.arcade.store.getMany(
      scorecardSchema,
      entries.map(({ member }) => scorecardKey(this.league, userOf(member))),
    );
    const standings: Standing[] = [];
    for (const [index, { member, rank }] of entries.entries()) {
      const [user, card] = [userOf(member), cards[index]];
      if (card instanceof UnreadableRecordError) {
        this.arcade.log.error({ err: card }, "A scorecard cannot be read");
        this.unreadable++;
        continue;
      }
      const tally = this.tallyOn(card);
      if (card && tally) standings.push({ ...tally, user, name: card.name, rank });
      else await this.dropIfStale(user);
    }
    return this.withLatestNames(standings);
  }

  async find(user: string): Promise<Standing | undefined> {
    const { store } = this.arcade;
    const card = await store.getIfReadable(scorecardSchema, scorecardKey(this.league, user));
    const tally = this.tallyOn(card);
    if (!card || !tally) return undefined;
    const rank = await store.rankOf(this.ranking.name, scoreOf(this.category, tally));
    return (await this.withLatestNames([{ ...tally, user, name: card.name, rank }]))[0];
  }

  /** A scorecard has the name from when it was last written, and a profile the latest. */
  private async withLatestNames(standings: readonly Standing[]): Promise<Standing[]> {
    const wanted = standings.map(({ user }) => keys.profile(this.league.venue, user));
    const profiles = await this.arcade.store.getMany(profileSchema, wanted);
    return standings.map((standing, index) => {
      const profile = profiles[index];
      return profile && !(profile instanceof Error)
        ? { ...standing, name: profile.name }
        : standing;
    });
  }

  private tallyOn(card: Scorecard | undefined): Tally | undefined {
    return card?.hidden ? undefined : talliesIn(card, this.period).get(this.category);
  }

  /** A scorecard that was set aside could not say which rankings it was in. */
  private dropIfStale(user: string): Promise<void> {
    return this.arcade.store.transact(async (transaction) => {
      const card = await transaction.get(scorecardSchema, scorecardKey(this.league, user));
      if (!this.tallyOn(card)) transaction.place(this.ranking, memberOf(user), null);
    });
  }
}
