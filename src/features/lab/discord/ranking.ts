import { compact, uniqBy } from "es-toolkit/array";
import { button, customId, pageRows, row } from "../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import type { Request } from "../../../bot/request.js";
import { asName, asText } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { ARCHITECTURE_NAMES } from "../../asm/discord/view.js";
import { rankMark } from "../../play/discord/views/standings.js";
import { type LabLeaderboard, readLabLeaderboard } from "../gradebook/rankings.js";
import { MEASURES } from "../gradebook/work.js";

function renderLabLeaderboard(t: Translate, leaderboard: LabLeaderboard): Message {
  const { exercise, measure, tables } = leaderboard;
  const idOf = (by: string, page: number | string): string =>
    customId("lab ranks", exercise, by, page);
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

export async function showLabLeaderboard(
  request: Request,
  exercise = "",
  by = "",
  page = "1",
): Promise<Message> {
  const measure = MEASURES.find((each) => each === by) ?? "instructions";
  const leaderboard = await readLabLeaderboard(request, exercise, measure, Number(page) || 1);
  return renderLabLeaderboard(request.toChannel, leaderboard);
}
