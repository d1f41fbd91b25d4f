import type { Session } from "../../arcade/session.js";
import type { Catalog } from "../../games/catalog.js";
import type { Game, Launch } from "../../games/game.js";
import type { Prompt } from "../components.js";
import type { Canvas } from "../pictures/canvas.js";
import type { Mood } from "../pictures/mood.js";
import type { Request, Row } from "../request.js";

/** Makes the `custom_id` for an action of commands/playing.ts on this board's game. */
export type ActionId = (...action: string[]) => string;

/** How one game looks in Discord. All but `launch` are pure functions of the stored game. */
export interface Board<State = unknown> {
  readonly game: Game<State>;
  /** What starts it, as in `/hangman`. */
  readonly command: string;
  /** The modal for typing a move. */
  readonly prompt: Prompt;
  /** The session options that Play again keeps, in the order that `launch` takes them. */
  readonly again: readonly string[];
  launch(request: Request, ...options: string[]): Launch | Promise<Launch>;
  title(session: Session<State>): string;
  /** Enough to play by, with no picture. */
  text(session: Session<State>): string;
  controls(session: Session<State>, id: ActionId): Row[];
  /** For a game whose guess takes several taps: the guess so far, with one more choice. */
  pick?(draft: string, choice: string): string;
  readonly contest?: ContestBoard<State>;
}

/** What a game that is won or lost adds: a picture, a daily puzzle, challenges and rules. */
export interface ContestBoard<State> {
  picture(session: Session<State>, mood: Mood): { canvas: Canvas; alt: string };
  daily(catalog: Catalog): Launch;
  readonly secretPrompt: Prompt;
  challenge(catalog: Catalog, secret: string): Launch;
  /** How the game went, with nothing in it of the secret or the guesses. */
  grid(state: State): string;
  readonly rules: string;
}
