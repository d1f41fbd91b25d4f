/** A marker's pages and the results, in a class of 500 with ten assignments. */

import { setTimeout } from "node:timers/promises";
import { median, range } from "es-toolkit/math";
import { pino } from "pino";
import { keys, newId } from "../src/core/keys.js";
import { readVersions } from "../src/features/lab/course/exercises.js";
import { attemptOf, type Submission } from "../src/features/lab/gradebook/stored-submission.js";
import { changeStudent, NEW_STUDENT } from "../src/features/lab/gradebook/students.js";
import { noWork, withNewAttempt } from "../src/features/lab/gradebook/work.js";
import { openStore } from "../src/store/open.js";
import { documented } from "../tests/support/documented.js";
import { zip } from "../tests/support/zip.js";
import { tapsDuring } from "./lab.js";
import { figure } from "./report.js";
import { solution } from "./students.js";
import { GUILD, longId, Subject } from "./subject.js";

const MANAGE_SERVER = 32n;
const [STUDENTS, ASSIGNMENTS, TRIES] = [500, 10, 2];

/** Each assignment has one of the course's exercises and an open one, and each of those has two hand-ins. */
async function storeTerm(url: string): Promise<void> {
  const store = await openStore(url, pino());
  const versions = await readVersions(store, GUILD);
  const judged = [...versions.keys()];
  const assignments = range(ASSIGNMENTS).map((index) => ({
    id: newId(),
    name: `Week ${index}`,
    exercises: [judged[index] ?? "", `open_${index}`],
    due: Date.now(),
    latePenalty: 10,
  }));
  await store.transact((writing) => writing.put(keys.assignments(GUILD), assignments));
  const figures = { instructions: 1000, bytes: 100 };
  const judgments: Submission["judgment"][] = [
    { verdict: "passed", architecture: "arm", figures: { ...figures, par: figures } },
    { verdict: "handed", transcripts: [{ text: "Your guess: R G B Y\n".repeat(40), status: 0 }] },
  ];
  for (const index of range(STUDENTS)) {
    const [user, name] = [longId(index), `Student number ${index}`];
    await changeStudent(store, GUILD, user, ({ transaction }) => {
      const work = assignments.flatMap(({ id: assignment, exercises, due }) =>
        exercises.map((exercise, kind) =>
          range(TRIES).reduce((done, each) => {
            const id = newId();
            const sent: Submission = {
              name: `${exercise}.s`,
              source: `${solution(kind ? "hangman_freestyle" : exercise)}@ ${id}`,
              user,
              studentName: name,
              exercise,
              // One in five is late.
              at: due + (index % 5 ? -1e6 : 1e8) + each,
              assignments: [assignment],
              version: versions.get(exercise),
              judgment: judgments[kind],
            };
            transaction.put(keys.submission(GUILD, id), sent);
            return withNewAttempt(done, attemptOf(id, sent));
          }, noWork(exercise)),
        ),
      );
      return { ...NEW_STUDENT, name, work };
    });
  }
  await store.close();
}

export async function marking(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_LAB: "on" });
  const teacher = subject.client(1, 0, MANAGE_SERVER);
  const upload = { filename: "open.zip", bytes: await zip(documented("menus")) };
  for (const index of range(ASSIGNMENTS))
    await teacher.command(`/exercise upload name:open_${index}`, upload).outcome;
  await storeTerm(`sqlite://${subject.folder}/armcade.sqlite`);
  const idle = await tapsDuring(subject, () => setTimeout(5000));
  const times: Record<string, number[]> = {};
  const timed = async (what: string, act: () => ReturnType<typeof teacher.command>) => {
    const began = performance.now();
    const { message } = await act().outcome;
    times[what] = [...(times[what] ?? []), performance.now() - began];
    return message;
  };
  const { taps } = await tapsDuring(subject, async () => {
    for (const index of range(ASSIGNMENTS)) {
      let page = await timed("The class", () =>
        teacher.command(`/assignment review Week ${index}`),
      );
      for (const label of ["Start marking", "Full marks", "Next"]) {
        const controls = page.components.flatMap((row) => row.components);
        const { custom_id } = controls.find((each) => each.label === label);
        page = await timed(label, () => teacher.press(page, custom_id));
      }
      await timed("Results", () => teacher.command(`/assignment results Week ${index}`));
    }
  });
  for (const [what, some] of Object.entries(times)) {
    const most = what === "Results" ? 3000 : 200;
    figure(`${what}, the median of ${some.length}`, median(some), "ms", most);
    figure("The slowest of them", Math.max(...some), "ms", most);
  }
  const worstIdle = Math.max(...idle.taps);
  figure(`The worst of ${idle.taps.length} taps on the idle bot`, worstIdle, "ms");
  figure(`The worst of ${taps.length} taps meanwhile`, Math.max(...taps), "ms", worstIdle + 50);
  await subject.stop();
}
