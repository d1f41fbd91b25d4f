import type { Caller } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { describeCrash } from "../../../programs/crash-wording.js";
import { newDeal } from "../../../programs/deal.js";
import { keepShared } from "../../../programs/store.js";
import type { Reader } from "../../../store/reader.js";
import { lettersOf } from "../../wordlists/entry.js";
import { type AnyGame, type BuiltInGame, GIVE_UP, HINT, type Launch } from "../game.js";
import { explained } from "../sayings.js";
import { CHALLENGES, dailyCategory } from "../scores/categories.js";
import { finalPoints, RANKED_SECRETS_MIN } from "../scores/points.js";
import type { Result } from "../scores/results.js";
import { movesOf, withMover } from "../sessions/people.js";
import {
  type Ending,
  guessCount,
  isHinted,
  type Session,
  scorersOf,
  winnerOf,
} from "../sessions/session.js";
import { checkSecondHint, checkShare, spentBy } from "./crowd.js";
import type { Dealt, InSlot, Move, Referee } from "./referee.js";
import { builtInTurn, type Printed, programOf } from "./turns.js";

function endingOf(
  { process, status, crash }: Printed,
  line: string,
  by: string,
): Ending | undefined {
  if (process) return undefined;
  if (crash) return { outcome: "stopped", by, crash };
  if (status === 0) return { outcome: "won", by };
  return { outcome: line === GIVE_UP ? "given up" : "lost", by };
}

/** For our own programs, whose output and exit status say how each move and the game went. */
class BuiltInReferee implements Referee {
  readonly hasProof = true;

  constructor(private readonly game: BuiltInGame) {}

  async deal(request: InSlot, _: Reader, options: unknown): Promise<Dealt> {
    return dealLaunch(request, await this.game.launch(request, options));
  }

  async begin(move: Move): Promise<Session> {
    const { session } = move;
    const { output, process, crash } = await builtInTurn(move, session.deal.opening);
    if (process) return { ...session, process, state: this.read(move, "", output) };
    // A built-in program exits before its first board only to say why it cannot start.
    throw explained(
      this.game,
      crash ? describeCrash(inEnglish, crash, { withRemedy: true }) : output.trim(),
    );
  }

  /** A guess earns a point for each part of the secret that it uncovers. */
  async say(move: Move, text: string): Promise<Session> {
    const { game } = this;
    const line = game.toLine(text, move.session.options);
    if (line === GIVE_UP) throw new Refusal("refusal-typed-give-up");
    if (line === HINT) throw new Refusal("refusal-typed-hint");
    checkShare(game, move);
    const { session, player } = move;
    const after = await this.send(move, line);
    const found = game.progress(after.state) - game.progress(session.state);
    const isListed =
      line.length > 1 && !session.deal.upload && game.isListed?.(await programOf(move), line);
    const isFirstGuesser = session.setter !== undefined && guessCount(session) === 0;
    return {
      ...after,
      listed: isListed ? [...(session.listed ?? []), session.moves.length] : session.listed,
      starter: isFirstGuesser ? player.id : session.starter,
      players: withMover(after, player, ({ points = 0 }) => ({ points: points + found })),
      // Picks outlast a typed guess, unless they are that guess.
      drafts: after.drafts.filter(
        ({ id, text }) => id !== player.id || game.toLine(text) !== lettersOf(line).toLowerCase(),
      ),
    };
  }

  async press({ session }: Move): Promise<Session> {
    return session;
  }

  /** A player who has not seen the latest hint is shown that hint, and no new one is taken. */
  async hint(move: Move, seen: number | undefined): Promise<Session> {
    const { session } = move;
    if (session.race) throw new Refusal("refusal-hint-in-race");
    const followsHint = session.moves.at(-1) === HINT;
    const isUnseen = seen === undefined ? followsHint : seen < (session.hintRevision ?? 0);
    if (isUnseen || this.game.showsHint(session.state)) return session;
    checkShare(this.game, move);
    if (followsHint) checkSecondHint(move);
    return { ...(await this.send(move, HINT)), hintRevision: session.revision + 1 };
  }

  giveUp(move: Move): Promise<Session> {
    return this.send(move, GIVE_UP);
  }

  award(ended: Session): Session["players"] {
    const game = {
      isDaily: ended.day !== undefined,
      isHinted: isHinted(ended),
      margin: this.game.margin(ended.state),
    };
    return ended.players.map(({ points, ...player }) =>
      points === undefined || ended.practice
        ? player
        : { ...player, points: finalPoints(points, player.id === winnerOf(ended), game) },
    );
  }

  resultOf(finished: Session): Result {
    const { day, ending, setter } = finished;
    // A challenge's secret is known to a player, so it counts apart from those that the bot deals.
    const category = day ? dailyCategory(this.game.name) : setter ? CHALLENGES : this.game.name;
    const players = scorersOf(finished).map((player) => ({
      ...player,
      won: player.id === winnerOf(finished),
      isBlameless: player.id !== ending?.by && spentBy(this.game, finished, player.id) === 0,
    }));
    const forStats = { solved: ending?.outcome === "won", guesses: guessCount(finished) };
    return { category, day, players, forStats };
  }

  private async send(move: Move, line: string): Promise<Session> {
    const { session, player } = move;
    const turn = await builtInTurn(move, `${line}\n`);
    const at = session.moves.length;
    return {
      ...session,
      players: withMover(session, player, ({ moves }) => ({ moves: [...moves, at] })),
      moves: [...session.moves, line],
      state: turn.crash ? session.state : this.read(move, line, turn.output),
      process: turn.process ?? "",
      ending: endingOf(turn, line, player.id),
    };
  }

  private read({ session, player }: Move, line: string, output: string): unknown {
    const { game } = this;
    const reading = game.read(session.state, output);
    if ("state" in reading) return reading.state;
    // The program thinks that it has one player, and tells whoever repeats a guess that it was theirs.
    const [, guess] = game.sayings[`${game.name}-repeat`]?.exec(reading.refusal) ?? [];
    const own = movesOf(session, player.id).map((at) => session.moves[at]);
    const isTheirs = own.includes(line) || own.length === session.moves.length;
    throw guess && !isTheirs
      ? new Refusal("refusal-repeated", { guess: asText(guess) })
      : explained(game, reading.refusal);
  }
}

/** Draws a new seed for the launch, and stores its program. */
export async function dealLaunch({ arcade }: Caller, launch: Launch): Promise<Dealt> {
  const { program, options, narrowedTo = RANKED_SECRETS_MIN } = launch;
  await keepShared(arcade.store, program);
  return { deal: newDeal(launch), options, practice: narrowedTo < RANKED_SECRETS_MIN || undefined };
}

export function refereeOf(game: AnyGame): Referee {
  return game.kind === "built-in" ? new BuiltInReferee(game) : game.referee;
}
