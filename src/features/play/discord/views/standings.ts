import { unbroken } from "../../../../core/text.js";
import { asName } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Standing } from "../../scores/standings.js";

const MEDALS = ["🥇", "🥈", "🥉"];

export const rankMark = (rank: number, hasMedal = true): string =>
  (hasMedal && MEDALS[rank - 1]) || `\`#${rank}\``;

export const rankedName = ({ rank, name, points }: Standing): string =>
  `${rankMark(rank, points !== 0)} ${asName(name)}`;

export function pointsLine(t: Translate, standing: Standing): string {
  return `${rankedName(standing)} · **${unbroken(t("count-points", { count: standing.points }))}**`;
}
