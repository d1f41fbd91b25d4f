import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Emulator } from "../../src/emulator/emulator.js";
import { loadEngine } from "../../src/emulator/engine.js";
import { readExerciseFolder } from "../../src/features/lab/exercise/read.js";
import { judge } from "../../src/features/lab/judge/judge.js";
import { findToolchains, openWorkshop } from "../../src/workers/jail/workshop.js";

/** The judge in this process, with no jail. */
export const judgeTools = {
  emulator: new Emulator(await loadEngine((process.env.ARMCADE_ENGINE as "auto") ?? "auto")),
  workshop: openWorkshop(undefined, await findToolchains(), tmpdir()),
  check() {},
};

export const EXERCISES = readFileSync("exercises/order.txt", "utf8").trim().split("\n");

export const exerciseNamed = (name) => readExerciseFolder(`exercises/${name}`);

export const referenceSource = (name, architecture = "arm") =>
  readFileSync(`exercises/${name}/${architecture}.s`, "utf8");

/** @param exercise a name, or an exercise's files */
export const verdictOn = (exercise, source, secret = "") =>
  judge(
    judgeTools,
    {
      exercise: typeof exercise === "string" ? exerciseNamed(exercise).files : exercise,
      name: "main.s",
      source,
    },
    secret,
  );

/** The exercise's files, with some keys of its exercise.json replaced. */
export function withManifest(files, changes) {
  return {
    ...files,
    "exercise.json": JSON.stringify({ ...JSON.parse(files["exercise.json"]), ...changes }),
  };
}
