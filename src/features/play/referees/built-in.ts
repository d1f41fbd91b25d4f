import type { Player } from "../../../core/arcade.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import type { Stop } from "../../../emulator/turn.js";
import { describeCrash } from "../../../programs/crash-wording.js";
import { lettersOf } from "../../wordlists/entry.js";
import { type BuiltInGame, GIVE_UP, HINT } from "../game.js";
import { CHALLENGES, dailyCategory } from "../scores/categories.js";
import { finalPoints } from "../scores/points.js";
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
import type { Move, Referee } from "./referee.js";
import { programOf, takeTurn } from "./turns.js";

function endingOf(stop: Stop, line: string, { id: by }: Player): Ending | undefined {
  if (stop.kind === "waiting") return undefined;
  if (stop.kind === "killed")
    return { outcome: "stopped", by, report: describeCrash(stop.crash, { withRemedy: true }) };
  if (stop.status === 0) return { outcome: "won", by };
  return { outcome: line === GIVE_UP ? "given up" : "lost", by };
}

/** For our own programs, whose output and exit status say how each move and the game went. */
export class BuiltInReferee implements Referee {
  readonly hasProof = true;

  constructor(private readonly game: BuiltInGame) {}

  async begin(move: Move): Promise<Session> {
    const { session } = move;
    const { output, stop, process } = await takeTurn(move, session.deal.opening);
    if (stop.kind === "waiting") return { ...session, process, state: this.read(null, output) };
    // A built-in program exits before its first board only to say why it cannot start.
    const explanation =
      stop.kind === "killed" ? describeCrash(stop.crash, { withRemedy: true }) : output.trim();
    throw new Refusal({ kind: "explained", game: this.game.name, explanation });
  }

  /** A guess earns a point for each part of the secret that it uncovers. */
  async say(move: Move, text: string): Promise<Session> {
    const { game } = this;
    const line = game.toLine(text, move.session.options);
    if (line === GIVE_UP) throw new Refusal({ kind: "not a guess", command: "give up" });
    if (line === HINT) throw new Refusal({ kind: "not a guess", command: "hint" });
    checkShare(game, move);
    const { session, player } = move;
    const after = await this.send(move, line).catch((error) =>
      Promise.reject(this.reworded(move, line, error)),
    );
    const found = game.progress(after.state) - game.progress(session.state);
    const isListed =
      line.length > 1 && !session.exercise && game.isListed(await programOf(move), line);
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
    const { output, stop, process } = await takeTurn(move, `${line}\n`);
    return {
      ...session,
      players: withMover(session, player, ({ moves }) => ({
        moves: [...moves, session.moves.length],
      })),
      moves: [...session.moves, line],
      state: stop.kind === "killed" ? session.state : this.read(session.state, output),
      process,
      unsaved: undefined,
      ending: endingOf(stop, line, player),
    };
  }

  /** The program thinks that it has one player, and tells whoever repeats a guess that it was theirs. */
  private reworded({ session, player }: Move, line: string, error: unknown): unknown {
    if (!isRefusal(error, "explained")) return error;
    const [, guess] =
      this.game.sayings[`${this.game.name}-repeat`]?.exec(error.reason.explanation) ?? [];
    const own = movesOf(session, player.id).map((at) => session.moves[at]);
    const isTheirs = own.includes(line) || own.length === session.moves.length;
    return guess && !isTheirs ? new Refusal({ kind: "repeated", guess }) : error;
  }

  private read(before: unknown, output: string): unknown {
    const reading = this.game.read(before, Buffer.from(output));
    if ("state" in reading) return reading.state;
    throw new Refusal({ kind: "explained", game: this.game.name, explanation: reading.refusal });
  }
}
