/** A submission's verdict, for its student. */

import { ButtonStyle } from "discord.js";
import { isLate } from "../../../arcade/labs/assignments.js";
import type { Reviewed } from "../../../arcade/labs/submissions.js";
import { isPlayable } from "../../../games/labs/playable.js";
import { shortened } from "../../../games/text.js";
import { button, customId, row } from "../../discord/components.js";
import { DESCRIPTION_MAX } from "../../discord/limits.js";
import type { Message } from "../../discord/message.js";
import { asText } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { authorOf, fittingLines } from "../boards/game-view.js";
import { EMBED_COLORS } from "../colors.js";
import { ARCHITECTURE_NAMES } from "../source/run.js";
import { describeJudgment } from "./judgment.js";

const PRIMARY = { style: ButtonStyle.Primary } as const;

function handedInLines(t: Translate, { assignments, at }: Reviewed): string[] {
  if (assignments.length === 0) return [];
  const lines = assignments.map((assignment) =>
    t(isLate(at, assignment) ? "lab-handed-in-late" : "lab-handed-in", {
      name: asText(assignment.name),
    }),
  );
  return [fittingLines(t, [t("lab-managers-read"), ...lines])];
}

/** @param next the exercise to go on to after a pass */
export function renderVerdict(t: Translate, reviewed: Reviewed, next: string | undefined): Message {
  const { id, exercise, judgment } = reviewed;
  const action = (name: string): string => customId("submission", id, name);
  const fields = handedInLines(t, reviewed).map((value) => ({ name: t("lab-assignment"), value }));
  if (!judgment)
    return {
      embeds: [
        {
          title: asText(exercise),
          color: EMBED_COLORS.playing,
          description: `⏳ ${t("lab-waiting")}`,
          fields,
        },
      ],
      components: [row(button(t("button-look-again"), action("look"), PRIMARY))],
    };
  const { verdict, architecture, failure } = judgment;
  const isPass = verdict === "passed";
  const buttons = [
    ...(isPass && isPlayable(exercise, architecture)
      ? [button(t("button-play-it"), customId("own", exercise), { style: ButtonStyle.Success })]
      : []),
    ...(isPass && next ? [button(t("button-next"), customId("exercise", next), PRIMARY)] : []),
    button(t("button-edit"), action("edit"), isPass ? {} : PRIMARY),
    ...(failure ? [button(t("button-debug"), action("debug"))] : []),
    ...(isPass ? [button(t("button-ranking"), customId("lab ranking", exercise))] : []),
  ];
  return {
    embeds: [
      {
        author: authorOf(
          [exercise, architecture && ARCHITECTURE_NAMES[architecture]].filter(Boolean).join(" · "),
        ),
        title: `${isPass ? "✅" : "❌"} ${t(`verdict-${verdict}`)}`,
        color: isPass ? EMBED_COLORS.won : EMBED_COLORS.lost,
        description: shortened(describeJudgment(t, judgment), DESCRIPTION_MAX),
        fields,
      },
    ],
    components: [row(...buttons)],
  };
}
