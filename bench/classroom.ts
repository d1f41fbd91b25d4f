/** Whether one student, a correction, a busy host or a teacher's results hold anybody else up. */

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { median, range } from "es-toolkit/math";
import { pino } from "pino";
import { keys, newId } from "../src/core/keys.js";
import { readVersions } from "../src/features/lab/course/exercises.js";
import { attemptOf, type Submission } from "../src/features/lab/gradebook/stored-submission.js";
import { changeStudent, NEW_STUDENT } from "../src/features/lab/gradebook/students.js";
import { noWork, withNewAttempt } from "../src/features/lab/gradebook/work.js";
import { LOOPBACK } from "../src/playground/discord/http.js";
import { openStore } from "../src/store/open.js";
import { zip } from "../tests/support/zip.js";
import { tapsDuring } from "./lab.js";
import { figure } from "./report.js";
import { MIX, solution, timeVerdict } from "./students.js";
import { GUILD, longId, type Route, Subject, scratchFolder } from "./subject.js";

const EXERCISE = "find_correct_color";
const MANAGE_SERVER = 32n;
const STORES = "st4 {v0.16b-v3.16b}, [x9]\n".repeat(20);
/** Each is an exercise, a verdict and a source. The last stays just within the limit of each case. */
const LOOPS = {
  "endless loops of `st4`": [
    EXERCISE,
    "slow",
    `.global ${EXERCISE}\n${EXERCISE}: sub sp, sp, #64\nmov x9, sp\n1: ${STORES}b 1b`,
  ],
  "endless loops in Hangman": [
    "hangman",
    "slow",
    ".global main\nmain: push {r0}\npop {r0}\nb main",
  ],
  "right answers that dawdle": [
    "add_three",
    "Passed",
    `.global add_three
add_three: ldr r3, =35000
1: push {r0}; pop {r0}; subs r3, #1; bne 1b
add r0, r1; add r0, r2; bx lr`,
  ],
} as const;

let students = 1;
const rightVerdict = (subject: Subject, exercise = EXERCISE): Promise<number> =>
  timeVerdict(subject.client(1, students++), exercise, solution(EXERCISE), "Passed");

/** The times of right answers, sent one after another with a pause, for as long as the work lasts. */
async function verdictsDuring(
  subject: Subject,
  work: Promise<unknown>,
  exercise?: string,
): Promise<number[]> {
  const times: number[] = [];
  const done = work.then(() => true);
  while (!(await Promise.race([done, setTimeout(1000, false)])))
    times.push(await rightVerdict(subject, exercise));
  return times;
}

async function besideLoops(subject: Subject): Promise<void> {
  const looper = subject.client(1, 0);
  for (const [what, [exercise, verdict, source]] of Object.entries(LOOPS)) {
    const began = performance.now();
    const loops = Promise.all(range(10).map(() => timeVerdict(looper, exercise, source, verdict)));
    const times = await verdictsDuring(subject, loops);
    figure(`One student's ten ${what}`, (performance.now() - began) / 1000, "s");
    figure(`The slowest of ${times.length} classmates' verdicts`, Math.max(...times), "ms", 2000);
  }
}

async function onBusyHost(subject: Subject): Promise<void> {
  const medianOfEleven = async (): Promise<number> => {
    const times: number[] = [];
    for (const _ of range(11)) times.push(await rightVerdict(subject));
    return median(times);
  };
  const idle = await medianOfEleven();
  const loops = range(2).map(() => spawn("sh", ["-c", "while :; do :; done"]));
  const busy = await medianOfEleven().finally(() => loops.map((loop) => loop.kill("SIGKILL")));
  figure("A verdict on an idle host, the median of 11", idle, "ms");
  figure("Beside two busy loops", busy / idle, "x", 4);
}

async function rejudging(subject: Subject): Promise<void> {
  const teacher = subject.client(1, 0, MANAGE_SERVER);
  const folder = `exercises/${EXERCISE}`;
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]),
  );
  const upload = async (comment: string): Promise<unknown> => {
    const bytes = await zip({ ...files, "arm.s": `${files["arm.s"]}\n${comment}` });
    return teacher.command("/exercise upload name:own", { filename: "own.zip", bytes }).outcome;
  };
  await upload("");
  await teacher.command("/assignment create name:Lab exercises:own due:2099-01-01").outcome;
  for (const _ of range(125))
    await Promise.all(
      range(4).map(() => {
        const [source, verdict] = MIX[students % MIX.length] as (typeof MIX)[number];
        return timeVerdict(subject.client(1, students++), "own", source, verdict);
      }),
    );
  await upload("corrected: nop");
  const began = performance.now();
  const store = await openStore(`sqlite://${subject.folder}/armcade.sqlite`, pino());
  const untilDone = async (): Promise<void> => {
    while (!(await store.version(keys.judged(GUILD)))) await setTimeout(250);
  };
  const times = await verdictsDuring(subject, untilDone(), "own");
  await store.close();
  figure("500 hand-ins judged again", (performance.now() - began) / 1000, "s", 180);
  figure(`The median of ${times.length} new verdicts meanwhile`, median(times), "ms");
  figure("The slowest of them", Math.max(...times), "ms", 2000);
}

/** Writes a pass of each exercise for each student, since judging 15,000 would take an hour. */
async function storeClass(url: string, exercises: string[]): Promise<void> {
  const store = await openStore(url, pino());
  const versions = await readVersions(store, GUILD);
  const assignment = { id: newId(), name: "Term", exercises, due: Date.now() };
  await store.transact((writing) => writing.put(keys.assignments(GUILD), [assignment]));
  for (const index of range(3000)) {
    const [user, name] = [longId(index), `Student number ${index}`];
    const figures = { instructions: 1000 + index, bytes: 100 };
    await changeStudent(store, GUILD, user, ({ transaction }) => {
      const work = exercises.map((exercise) => {
        const id = newId();
        const sent: Submission = {
          name: `${exercise}.s`,
          source: `${solution(exercise)}@ ${id}`,
          user,
          studentName: name,
          exercise,
          at: Date.now(),
          assignments: [assignment.id],
          version: versions.get(exercise),
          judgment: {
            verdict: "passed",
            architecture: "arm",
            figures: { ...figures, par: figures },
          },
        };
        transaction.put(keys.submission(GUILD, id), sent);
        return withNewAttempt(noWork(exercise), attemptOf(id, sent));
      });
      return { ...NEW_STUDENT, name, work };
    });
  }
  await store.close();
}

/**
 * Takes the results' upload in the stand-in's place, and discards it. The stand-in shares the
 * process that times the taps, and would stop them all while it parsed 8 MB.
 */
function swallowing(onUploaded: () => void): Route {
  return async (discord) => {
    const port = Number(new URL(discord.origin).port);
    const front = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: LOOPBACK, noDelay: true });
      let isResults = false;
      for (const socket of [near, far]) socket.on("error", () => {});
      far.pipe(near).on("data", (bytes: Buffer) => {
        isResults ||= bytes.includes("handed something in: 3,000");
        if (!isResults) far.write(bytes);
        else if (String(bytes.subarray(-4)) === "--\r\n") onUploaded();
      });
    });
    await once(front.listen(0, LOOPBACK).unref(), "listening");
    discord.origin = `http://${LOOPBACK}:${(front.address() as AddressInfo).port}`;
    return {};
  };
}

async function results(): Promise<void> {
  const url = `sqlite://${scratchFolder()}/armcade.sqlite`;
  await storeClass(url, ["add_three", "gcd", "factorial", "find_correct", "reverse_array"]);
  const env = { ARMCADE_LAB: "on", ARMCADE_STORE: url, METER_STALLS: "on" };
  const upload = new EventEmitter();
  const subject = await Subject.start(
    "armcade",
    env,
    swallowing(() => upload.emit("done")),
  );
  const idle = await tapsDuring(subject, () => setTimeout(10_000));
  await subject.usage();
  const { result: seconds, taps } = await tapsDuring(subject, async () => {
    const began = performance.now();
    subject.client(1, 0, MANAGE_SERVER).command("/assignment results name:Term");
    await once(upload, "done");
    return (performance.now() - began) / 1000;
  });
  const worstIdle = Math.max(...idle.taps);
  figure("Results for 3,000 students and five exercises", seconds, "s");
  figure(`The worst of ${idle.taps.length} taps on the idle bot`, worstIdle, "ms");
  figure(`The worst of ${taps.length} taps meanwhile`, Math.max(...taps), "ms", worstIdle + 50);
  figure("The bot's longest stall meanwhile", (await subject.usage()).longestStallMs, "ms");
  await subject.stop();
}

export async function classroom(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_LAB: "on" });
  await rightVerdict(subject);
  await besideLoops(subject);
  await onBusyHost(subject);
  await rejudging(subject);
  await subject.stop();
  await results();
}
