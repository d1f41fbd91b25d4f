/** An exercise's passes in a venue, from the fewest instructions or bytes. */

import { type Caller, labRefusal } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { isBanned } from "../../../core/settings.js";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { userOf } from "../../play/scores/leagues.js";
import { type Ranked, readTables, type Table, type TablePage } from "../../play/scores/tables.js";
import { expectedOf, findExercise } from "../course/exercises.js";
import type { Expected } from "../judge/verdict.js";
import { labRanking, readStudent, workOn } from "./students.js";
import { bestPass, type Measure } from "./work.js";

type LabStanding = Ranked & { readonly figure: number };

interface LabLeaderboard {
  readonly exercise: string;
  readonly page: number;
  readonly pages: number;
  /** The reference's figures, for each of the tables. */
  readonly par: Expected["par"];
  readonly tables: readonly TablePage<LabStanding>[];
}

function tableOf(
  { arcade: { store }, place: { venue }, settings }: Caller,
  exercise: string,
  architecture: Architecture["name"],
  measure: Measure,
): Table<LabStanding> {
  const ranking = labRanking(venue, exercise, architecture, measure).name;
  return {
    size: () => store.sizeOf(ranking),
    async slice(offset, count) {
      const standings: LabStanding[] = [];
      for (const { member, rank, score } of await store.slice(ranking, offset, count)) {
        const user = userOf(member);
        const student = await readStudent(store, venue, user);
        if (student) standings.push({ rank, user, name: student.name, figure: Math.abs(score) });
      }
      return standings;
    },
    async find(user) {
      if (isBanned(settings, venue, user)) return undefined;
      const student = await readStudent(store, venue, user);
      const best = bestPass(workOn(student, exercise).attempts, architecture, measure);
      const figure = best?.figures?.[measure];
      if (!student || figure === undefined) return undefined;
      return { rank: await store.rankOf(ranking, -figure), user, name: student.name, figure };
    },
  };
}

export async function readLabLeaderboard(
  caller: Caller,
  typed: string,
  measure: Measure,
  page: number,
): Promise<LabLeaderboard> {
  const { arcade, place, player } = caller;
  if (!arcade.workers.confinement.toolchains) throw labRefusal(arcade);
  const offered = await findExercise(arcade.store, place.venue, typed);
  const { par } = await expectedOf(arcade, place.venue, offered);
  if (par.length === 0) throw new Refusal("refusal-open-unranked");
  const tables = par.map(({ architecture }) =>
    tableOf(caller, offered.name, architecture, measure),
  );
  return { exercise: offered.name, par, ...(await readTables(player, tables, page)) };
}
