import { type APIButtonComponentWithCustomId, type APIEmbedField, ButtonStyle } from "discord.js";
import { button, customId, type Prompt } from "../../../../bot/components.js";
import { FIELD_MAX } from "../../../../bot/limits.js";
import type { Message } from "../../../../bot/message.js";
import type { Mood } from "../../../../bot/pictures/mood.js";
import { shortened } from "../../../../core/text.js";
import { codeBlock } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { AnyGame } from "../../games.js";
import type { Session } from "../../sessions/session.js";

export const PICTURE = "board.png";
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

/** Makes the `custom_id` for an action of commands/controls.ts on this board's game. */
export type ActionId = (...action: string[]) => string;

/** The language and settings of the place where a board is shown. */
export interface Display {
  readonly t: Translate;
  readonly pictures: boolean;
  readonly wordFilter: boolean;
}

/** How one game looks in Discord, as pure functions of its session. */
export interface GameView<State = unknown, Options = unknown> {
  readonly game: AnyGame;

  title(options: Options, t: Translate): string;
  /** The modal for typing a move. */
  prompt(t: Translate, state: State): Prompt;
  /** Encodes the options for the Play again button. Old messages hold these parts, so keep their order. */
  optionsToParts(options: Options): string[];
  optionsFromParts(parts: readonly string[]): Options;
  /** For a game that a typed move starts, if the channel has none. */
  readonly optionsForFirstMove?: object;
  /** For a game whose guess takes several taps: the guess so far, with one more choice. */
  pick?(draft: string, choice: string, state: State): string;
  render(session: Session<State, Options>, display: Display): Message;
}

/** How a control names the session. */
export function targetOf({
  id,
  day,
  privateIn,
}: Pick<Session, "id" | "day" | "privateIn">): string {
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
): APIButtonComponentWithCustomId {
  const id = customId(access === "open" ? "again" : access, name, ...parts);
  return button(t("button-play-again"), id, { style: ButtonStyle.Primary });
}

/** For a game on a student's own code. */
export function playOwnAgain(t: Translate, exercise: string): APIButtonComponentWithCustomId {
  return button(t("button-play-again"), customId("own", exercise), { style: ButtonStyle.Primary });
}

export function playInPrivate(
  t: Translate,
  game: AnyGame,
  parts: string[],
): APIButtonComponentWithCustomId {
  return { ...playAgain(t, game, parts, "private"), label: t("button-play-in-private") };
}

export function shareButton(
  t: Translate,
  { name }: AnyGame,
  session: Session,
): APIButtonComponentWithCustomId {
  const id = session.day
    ? customId("share", name, session.day)
    : customId("tell", name, targetOf(session));
  return button(t("button-share"), id);
}

/** The small line above the title. Discord shows it as plain text, so names need no escaping. */
export function authorOf(name: string | undefined): { name: string } | undefined {
  return name ? { name } : undefined;
}

export function moodOf({ ending }: Session): Mood {
  if (!ending) return "playing";
  return ending.outcome === "won" || ending.outcome === "finished" ? "won" : "lost";
}

/** As many of the lines as a field holds, and then how many of `count` are left out. */
export function fittingLines(t: Translate, lines: readonly string[], count = lines.length): string {
  for (let shown = lines.length; ; shown--) {
    const rest = shown < count ? [t("board-and-more", { count: count - shown })] : [];
    const text = [...lines.slice(0, shown), ...rest].join("\n");
    if (text.length <= FIELD_MAX) return text;
  }
}

export function reportField(t: Translate, report: string): APIEmbedField {
  return {
    name: t("board-stopped"),
    value: codeBlock(shortened(report, FIELD_MAX - 24), FIELD_MAX),
  };
}
