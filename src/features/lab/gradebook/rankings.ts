/** An exercise's passes in a venue, from the fewest instructions or bytes. */

import { clamp } from "es-toolkit/math";
import { type Caller, labRefusal } from "../../../core/arcade.js";
import { isBanned } from "../../../core/settings.js";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { userOf } from "../../play/scores/leagues.js";
import { findExercise, workedOf } from "../course/exercises.js";
import { labRanking, readStudent, workOn } from "./students.js";
import { bestPass, type Measure } from "./work.js";

const PAGE_SIZE = 10;

export interface LabStanding {
  readonly rank: number;
  readonly name: string;
  readonly figure: number;
}

export interface LabLeaderboard {
  readonly exercise: string;
  readonly measure: Measure;
  readonly page: number;
  readonly pages: number;
  readonly tables: readonly {
    readonly architecture: Architecture["name"];
    readonly par: number;
    /** The page, and after it the caller if they are ranked elsewhere. */
    readonly standings: readonly LabStanding[];
  }[];
}

async function standingsIn(
  { arcade: { store }, place: { venue }, player }: Caller,
  ranking: string,
  page: number,
  own: number | undefined,
): Promise<LabStanding[]> {
  const entries = await store.slice(ranking, (page - 1) * PAGE_SIZE, PAGE_SIZE);
  const standings: LabStanding[] = [];
  for (const { member, rank, score } of entries) {
    const name =
      userOf(member) === player.id
        ? player.name
        : (await readStudent(store, venue, userOf(member)))?.name;
    if (name !== undefined) standings.push({ rank, name, figure: Math.abs(score) });
  }
  if (own !== undefined && !entries.some(({ member }) => userOf(member) === player.id))
    standings.push({ rank: await store.rankOf(ranking, -own), name: player.name, figure: own });
  return standings;
}

export async function readLabLeaderboard(
  caller: Caller,
  typed: string,
  measure: Measure,
  wantedPage: number,
): Promise<LabLeaderboard> {
  const {
    arcade,
    place: { venue },
    player,
    settings,
  } = caller;
  if (!arcade.workers.confinement.lab) throw labRefusal(arcade);
  const offered = await findExercise(arcade.store, venue, typed);
  const { name: exercise } = offered;
  const { par } = await workedOf(arcade, venue, offered);
  const rankings = par.map(
    ({ architecture }) => labRanking(venue, exercise, architecture, measure).name,
  );
  const sizes = await Promise.all(rankings.map((ranking) => arcade.store.sizeOf(ranking)));
  const pages = Math.max(1, Math.ceil(Math.max(...sizes) / PAGE_SIZE));
  const page = clamp(wantedPage, 1, pages);
  const student = isBanned(settings, venue, player.id)
    ? undefined
    : await readStudent(arcade.store, venue, player.id);
  const tables = par.map(async ({ architecture, ...figures }, index) => {
    const own = bestPass(workOn(student, exercise).attempts, architecture, measure)?.figures;
    return {
      architecture,
      par: figures[measure],
      standings: await standingsIn(caller, rankings[index] as string, page, own?.[measure]),
    };
  });
  return { exercise, measure, page, pages, tables: await Promise.all(tables) };
}
