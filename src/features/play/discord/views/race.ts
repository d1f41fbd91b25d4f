/** A race's post. It has each racer's marks, and none of their guesses. */

import { compact } from "es-toolkit/array";
import { button, customId, PRIMARY, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import { DESCRIPTION_MAX } from "../../../../bot/limits.js";
import type { Message } from "../../../../bot/message.js";
import { MINUTE } from "../../../../core/calendar.js";
import { shortened } from "../../../../core/text.js";
import { asName, asText, relativeTime } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { allHaveFinished, isOver, type Race, type Racer } from "../../races/race.js";
import { guessCount } from "../../sessions/session.js";
import type { BuiltInView } from "./built-in.js";
import { rankMark } from "./standings.js";

/** So that fifty lines fit. */
const NAME_SHOWN = 20;

const clockOf = (ms: number): string => new Date(ms).toISOString().slice(14, 19).replace(/^0/, "");

function lineOf(
  t: Translate,
  view: BuiltInView,
  race: Race,
  { name = "", session }: Racer,
  rank: number,
): string {
  const who = asName(shortened(name, NAME_SHOWN));
  const guesses = t("count-guesses", { count: guessCount(session) });
  if (session.ending?.outcome === "won")
    return `${rankMark(rank)} ${who} · ${guesses} · ${clockOf(session.movedAt - race.startedAt)}`;
  if (session.ending || isOver(race)) return `❌ ${who} · ${guesses}`;
  return compact([`⏳ ${who}`, guesses, view.grid(session, t).split("\n").at(-1)]).join(" · ");
}

/** @param secret once the race is over */
export function renderRace(
  t: Translate,
  view: BuiltInView,
  race: Race,
  racers: readonly Racer[],
  secret?: string,
): Message {
  const { name } = view.game;
  const lines = racers.map((racer, index) => lineOf(t, view, race, racer, index + 1));
  const isFinal = secret !== undefined;
  const status = isFinal
    ? compact([t("race-over"), secret && t("race-secret", { secret: asText(secret) })]).join(" ")
    : t("race-open", { endsAt: relativeTime(race.endsAt) });
  const listed = fittingLines(t, lines, lines.length, DESCRIPTION_MAX - status.length - 2);
  const minutes = Math.round((race.endsAt - race.startedAt) / MINUTE);
  const controls = compact([
    !isFinal && button(t("button-join"), customId("join", name, race.id), PRIMARY),
    (isFinal || allHaveFinished(racers)) &&
      button(t("button-race-again"), customId("race", name, minutes)),
  ]);
  return {
    embeds: [
      {
        title: `🏁 ${t("race-title", { game: view.title(race.options, t) })}`,
        color: EMBED_COLORS[isFinal ? "won" : "playing"],
        description: `${listed || t("race-nobody")}\n\n${status}`,
        footer: { text: t("race-rules") },
      },
    ],
    components: [row(...controls)],
  };
}
