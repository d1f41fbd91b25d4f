import { FluentNumber } from "@fluent/bundle";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Effect } from "../../scores/effects.js";
import type { Session } from "../../sessions/session.js";

const ordinal = (rank: number): FluentNumber =>
  new FluentNumber(rank, { type: "ordinal" } as Intl.NumberFormatOptions);

function describeRank(
  t: Translate,
  { before, after }: NonNullable<Effect["rank"]>,
  isDaily: boolean,
): string {
  const rank = t("board-ordinal", { rank: ordinal(after) });
  if (before === undefined) return t(isDaily ? "board-rank-so-far" : "board-rank-new", { rank });
  if (before === after) return t("board-rank-same", { rank });
  const was = t("board-ordinal", { rank: ordinal(before) });
  return t(after < before ? "board-rank-up" : "board-rank-down", { rank, was });
}

function describeStreak(t: Translate, { before, after }: NonNullable<Effect["streak"]>): string {
  if (after > 0) return `🔥 ${t("board-streak", { count: after })}`;
  return before > 0 ? t("board-streak-over", { count: before }) : "";
}

/** A scorer's line, with what the game did to their rank and their streak under it. */
export function withEffect(
  t: Translate,
  line: string,
  { day, ending }: Session,
  { rank, streak }: Effect = {},
): string {
  // An unsolved daily earns nothing, so its rank would only say how few have solved it.
  const isRanked = !day || ending?.outcome === "won";
  const parts = [
    isRanked && rank && describeRank(t, rank, day !== undefined),
    streak && describeStreak(t, streak),
  ];
  const effect = parts.filter(Boolean).join(" · ");
  return effect ? `${line}\n└ ${effect}` : line;
}
