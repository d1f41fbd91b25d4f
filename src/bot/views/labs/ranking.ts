import type { LabLeaderboard } from "../../../arcade/labs/rankings.js";
import { MEASURES } from "../../../arcade/labs/work.js";
import { button, customId, pageRows, row } from "../../discord/components.js";
import type { Message } from "../../discord/message.js";
import { asName, asText } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { fittingLines } from "../boards/game-view.js";
import { EMBED_COLORS } from "../colors.js";
import { rankMark } from "../leaderboard.js";
import { ARCHITECTURE_NAMES } from "../source/run.js";

export function renderLabLeaderboard(t: Translate, leaderboard: LabLeaderboard): Message {
  const { exercise, measure, tables } = leaderboard;
  const idOf = (by: string, page: number | string): string =>
    customId("lab ranks", exercise, by, page);
  const fields = tables.map(({ architecture, par, standings }) => ({
    name: t("lab-par", { architecture: ARCHITECTURE_NAMES[architecture], par }),
    value:
      fittingLines(
        t,
        standings.map(
          ({ rank, name, figure }) =>
            `${rankMark(rank)} ${asName(name)} · **${figure.toLocaleString(t.language)}**`,
        ),
      ) || t("lab-nobody"),
  }));
  const others = MEASURES.filter((each) => each !== measure);
  return {
    embeds: [
      {
        title: t("ranking-title", { category: asText(exercise) }),
        color: EMBED_COLORS.info,
        description: t(`lab-ranked-by-${measure}`),
        fields,
      },
    ],
    components: [
      row(...others.map((other) => button(t(`button-by-${other}`), idOf(other, 1)))),
      ...pageRows(t, leaderboard, (to) => idOf(measure, to)),
    ],
  };
}
