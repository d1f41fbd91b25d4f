import type { Stop } from "../../emulator/turn.js";
import { type BuiltInGame, GIVE_UP, HINT } from "../../games/game.js";
import type { Player } from "../arcade.js";
import { Refusal } from "../refusal.js";
import { CHALLENGES, dailyCategory } from "../scores/categories.js";
import { finalPoints } from "../scores/points.js";
import type { Result } from "../scores/results.js";
import type { Move, Referee, SavedTurn } from "./referee.js";
import { type Ending, guessCount, isHinted, type Session } from "./session.js";

function endingOf(stop: Stop, line: string, mover: Player): Ending | undefined {
  if (stop.kind === "waiting") return undefined;
  if (stop.kind === "killed") return { outcome: "stopped", report: stop.reason };
  if (stop.status === 0) return { outcome: "won", winner: mover.id };
  return { outcome: line === GIVE_UP ? "given up" : "lost" };
}

/** For our own programs, whose output and exit status say how each move and the game went. */
export class BuiltInReferee implements Referee {
  readonly hasProof = true;

  constructor(private readonly game: BuiltInGame) {}

  async begin({ output, stop }: SavedTurn): Promise<Pick<Session, "state">> {
    if (stop.kind === "waiting") return { state: this.read(null, output) };
    // They end before their first board only to say that they cannot start.
    const explanation = stop.kind === "killed" ? stop.reason : output.toString().trim();
    throw new Refusal({ kind: "explained", explanation });
  }

  /** A guess earns what it found out. */
  async say(move: Move, text: string): Promise<Session> {
    const { game } = this;
    const line = game.toLine(text);
    if (line === GIVE_UP) throw new Refusal({ kind: "not a guess", command: "give up" });
    if (line === HINT) throw new Refusal({ kind: "not a guess", command: "hint" });
    const after = await this.send(move, line);
    const { id, name } = move.player;
    const earlier = after.players.find((player) => player.id === id)?.points ?? 0;
    const points = earlier + game.progress(after.state) - game.progress(move.session.state);
    return {
      ...after,
      players: [...after.players.filter((player) => player.id !== id), { id, name, points }],
      drafts: after.drafts.filter((draft) => draft.id !== id),
    };
  }

  async hint(move: Move): Promise<Session> {
    return this.game.showsHint(move.session.state) ? move.session : this.send(move, HINT);
  }

  giveUp(move: Move): Promise<Session> {
    return this.send(move, GIVE_UP);
  }

  award(ended: Session): Session["players"] {
    if (ended.practice) return [];
    const game = {
      isDaily: ended.day !== undefined,
      isHinted: isHinted(ended),
      margin: this.game.margin(ended.state),
    };
    return ended.players
      .map((player) => {
        const won = player.id === ended.ending?.winner;
        return { ...player, points: finalPoints(player.points, won, game) };
      })
      .sort((a, b) => b.points - a.points);
  }

  resultOf(finished: Session): Result {
    const { day, ending, players, setter } = finished;
    // A challenge's secret is known to a player, so it counts apart from those that the bot deals.
    const category = day ? dailyCategory(this.game.name) : setter ? CHALLENGES : this.game.name;
    const forStats = { solved: ending?.outcome === "won", guesses: guessCount(finished) };
    return { category, day, players, winner: ending?.winner, forStats };
  }

  private async send({ session, player, send }: Move, line: string): Promise<Session> {
    const { output, stop, process } = await send(line);
    return {
      ...session,
      moves: [...session.moves, line],
      movedAt: Date.now(),
      state: stop.kind === "killed" ? session.state : this.read(session.state, output),
      process,
      ending: endingOf(stop, line, player),
    };
  }

  private read(before: unknown, output: Buffer): unknown {
    const reading = this.game.read(before, output);
    if ("state" in reading) return reading.state;
    throw new Refusal({ kind: "explained", explanation: reading.refusal });
  }
}
