import { compact, uniqBy } from "es-toolkit/array";
import { button, customId, pageRows, row } from "../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import type { Request } from "../../../bot/request.js";
import { asName, asText } from "../../../core/wording/escape.js";
import { ARCHITECTURE_NAMES } from "../../asm/discord/view.js";
import { rankMark } from "../../play/discord/views/standings.js";
import { readLabLeaderboard } from "../gradebook/rankings.js";
import { MEASURES, type Measure } from "../gradebook/work.js";

export async function showLabLeaderboard(
  request: Request,
  typed = "",
  by = "",
  page = "1",
): Promise<Message> {
  const { toChannel: t } = request;
  const measure = MEASURES.find((each) => each === by) ?? "instructions";
  const leaderboard = await readLabLeaderboard(request, typed, measure, Number(page) || 1);
  const { exercise, tables } = leaderboard;
  const idOf = (by: Measure, page: number): string => customId("lab ranks", exercise, by, page);
  const fields = leaderboard.par.map(({ architecture, ...par }, index) => {
    const { standings = [], own } = tables[index] ?? {};
    const lines = uniqBy(compact([...standings, own]), ({ user }) => user).map(
      ({ rank, name, figure }) =>
        `${rankMark(rank)} ${asName(name)} · **${figure.toLocaleString(t.language)}**`,
    );
    return {
      name: t("lab-par", { architecture: ARCHITECTURE_NAMES[architecture], par: par[measure] }),
      value: fittingLines(t, lines) || t("lab-nobody"),
    };
  });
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
