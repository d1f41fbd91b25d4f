import { ButtonStyle } from "discord.js";
import { chunk } from "es-toolkit/array";
import { type ActionId, button, customId, menu, row } from "../../../bot/components.js";
import type { Row } from "../../../bot/message.js";
import { ENGLISH } from "../../../core/languages.js";
import type { Translate } from "../../../core/wording/translate.js";
import type { Session } from "../../play/sessions/session.js";
import { collatorOf } from "../../wordlists/alphabet.js";
import { capitalOf, LATIN } from "../../wordlists/entry.js";
import type { HangmanState } from "../game.js";
import type { HangmanOptions } from "../launch.js";

/** A message holds five rows, so the rarer letters share a menu with the actions. */
const BUTTONS = 20;

/** `from` and `to` index the letters in order of priority for a button. */
export function alphabetically(options: HangmanOptions, from = 0, to?: number): readonly string[] {
  const { letters = LATIN.basic, language = ENGLISH } = options;
  return [...letters.slice(from, to)].sort(collatorOf(language).compare);
}

export function hangmanControls(
  { state, options, race }: Session<HangmanState, HangmanOptions>,
  id: ActionId,
  t: Translate,
): Row[] {
  const label = (letter: string): string => capitalOf(letter, options.language ?? ENGLISH);
  const buttons = alphabetically(options, 0, BUTTONS).map((letter) => {
    const style = state.misses.includes(letter) ? ButtonStyle.Danger : ButtonStyle.Success;
    const guessed = state.letters.includes(letter) ? ({ style, disabled: true } as const) : {};
    return button(label(letter), id("say", letter), guessed);
  });
  const rare = alphabetically(options, BUTTONS).map((letter) => ({
    label: label(letter),
    value: customId("say", letter),
    description: state.letters.includes(letter) ? t("menu-already-guessed") : undefined,
  }));
  const placeholder = t(race ? "menu-hangman-race" : "menu-hangman", {
    letters: rare.map((option) => option.label).join(" "),
  });
  const hint = { label: t("button-hint"), value: "hint", emoji: { name: "💡" } };
  const choices = menu(id(), placeholder, [
    ...rare,
    { label: t("menu-guess-word"), value: "ask", emoji: { name: "✍️" } },
    ...(race ? [] : [{ ...hint, description: t("menu-hint-cost") }]),
    { label: t("button-give-up"), value: "giveup", emoji: { name: "🏳️" } },
  ]);
  return [...chunk(buttons, 5).map((five) => row(...five)), choices];
}
