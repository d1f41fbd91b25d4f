import {
  type ActionId,
  type Button,
  button,
  customId,
  PRIMARY,
  type Prompt,
} from "../../../../bot/components.js";
import type { Message } from "../../../../bot/message.js";
import type { Mood } from "../../../../bot/pictures/palette.js";
import type { Answer, Request } from "../../../../bot/request.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { AnyGame } from "../../game.js";
import type { Session } from "../../sessions/session.js";

/**
 * Marks a day where a control would hold a game's id. The tap then goes to the player's own daily,
 * whoever the board belongs to.
 */
export const DAY_MARK = "@";
/** Stands between a private game's id and its channel. The tap then goes to the player's own slot. */
export const PRIVATE_MARK = "~";

/** Who may play a game. */
export type Access = "open" | "solo" | "private";

export function accessOf({ privateIn, solo }: Session): Access {
  return privateIn ? "private" : solo ? "solo" : "open";
}

/** The language and settings of the place where a board is shown. */
export interface Display {
  readonly t: Translate;
  readonly pictures: boolean;
  readonly wordFilter: boolean;
}

/** How one game looks and starts in Discord. */
export interface GameView<State = unknown, Options = unknown> {
  readonly game: AnyGame;

  title(options: Options, t: Translate): string;
  /** The modal for typing a move. */
  prompt(t: Translate, state: State): Prompt;
  /** Encodes the options for the Play again button. Old messages hold these parts, so keep their order. */
  optionsToParts(options: Options): string[];
  /** Starts a game on such parts. */
  playAgain(request: Request, parts: readonly string[], access: Access): Promise<Answer>;
  /** `/guess` serves this game. */
  readonly takesGuesses?: boolean;
  /** For a game that a typed move starts, if the channel has none. */
  readonly optionsForFirstMove?: object;
  /** For a game whose guess takes several taps: the guess so far, with one more choice. */
  pick?(draft: string, choice: string, state: State): string;
  render(session: Session<State, Options>, display: Display): Message;
  /** How a private game went, for the channel. Nothing of its secret or its guesses is in it. */
  summary(session: Session<State, Options>, who: string, t: Translate): string[];
}

/** How a control names the session. */
export function targetOf(session: Pick<Session, "id" | "day" | "privateIn">): string {
  const { id, day, privateIn } = session;
  if (day) return DAY_MARK + day;
  return privateIn ? id + PRIVATE_MARK + privateIn : id;
}

export function actionId({ name }: AnyGame, session: Session): ActionId {
  return (...action) => customId("move", name, targetOf(session), ...action);
}

export function playAgain(
  t: Translate,
  { name }: AnyGame,
  parts: string[],
  access: Access = "open",
): Button {
  const id = customId(access === "open" ? "again" : access, name, ...parts);
  return button(t("button-play-again"), id, PRIMARY);
}

export function playOwnAgain(t: Translate, ownCode: NonNullable<Session["ownCode"]>): Button {
  return button(t("button-play-again"), ownCode.playAgain, PRIMARY);
}

export function playInPrivate(t: Translate, game: AnyGame, parts: string[]): Button {
  return { ...playAgain(t, game, parts, "private"), label: t("button-play-in-private") };
}

export function shareButton(t: Translate, { name }: AnyGame, session: Session): Button {
  const id = session.day
    ? customId("share", name, session.day)
    : customId("tell", name, targetOf(session));
  return button(t("button-share"), id);
}

export function moodOf({ ending }: Session): Mood {
  if (!ending) return "playing";
  return ending.outcome === "won" || ending.outcome === "finished" ? "won" : "lost";
}
