/** An exercise's reference solution, which alone says what each case should give. */

import { createHash } from "node:crypto";
import { sumBy } from "es-toolkit/math";
import type { Architecture } from "../../emulator/arch/architecture.js";
import type { Engine } from "../../emulator/engine.js";
import { type Assembled, assembleFiles } from "../assemble.js";
import { type Case, fixedCasesOf } from "../exercise/manifest.js";
import { type Exercise, ExerciseError } from "../exercise/read.js";
import { type BuildFault, faultOf } from "../fault.js";
import type { Workshop } from "../workshop.js";
import { assembleKit, linkSolution } from "./link.js";
import { type Check, Runner, type Trial } from "./runner.js";
import type { Breach, Figures, Part } from "./verdict.js";

/** What the reference may take, for one case and for all the fixed ones. */
const REFERENCE_MAX = { aCase: 1_000_000, inAll: 5_000_000 };
/** A solution may take this many times the reference's instructions, and the floor besides. */
const LIMIT = { times: 40, floor: 200_000, most: 10_000_000 };

const BREACHES: Record<Breach["kind"], string> = {
  registers: "It does not restore ",
  sp: "It does not restore ",
  stack: "It writes over its caller's stack, above ",
  "no-return": "It does not return from ",
  "no-return-instruction": "It runs past the end of ",
  "no-exit": "It runs past its last instruction.",
  constant: 'It changes an argument that lacks "changes": ',
  outside: "It writes before the start of ",
  "past-end": "It goes past the end of ",
};

export interface Expectation extends Trial {
  readonly parts: readonly Part[];
}

export const describeCase = (values: Case): string => JSON.stringify(values).slice(0, 200);

export function describeBuildFault(fault: BuildFault): string {
  if (fault.kind === "no-function") return `It has no label ${fault.name}.`;
  if (fault.kind === "unloadable") return fault.cause;
  if (fault.kind !== "errors") return `The cause: ${fault.kind}.`;
  return fault.diagnostics
    .map(({ place, message }) =>
      place ? `${place.file}, line ${place.line}: ${place.text}\n→ ${message}` : message,
    )
    .join("\n");
}

/** The error to throw when one of the exercise's own files does not build. */
function notBuilt(name: string, error: unknown): unknown {
  const fault = faultOf(error);
  return fault.kind === "no-tools"
    ? error
    : new ExerciseError(`${name} does not build.\n${describeBuildFault(fault)}`);
}

export class Reference {
  fixed: readonly Expectation[] = [];
  /** For a function: each fixed case again, after the one before it. */
  secondCalls: readonly Expectation[] = [];
  par: Figures = { instructions: 0, bytes: 0 };

  private constructor(
    readonly exercise: Exercise,
    readonly kit: Assembled,
    private readonly runner: Runner,
  ) {}

  /** Builds the reference and runs it on the fixed cases. Throws an ExerciseError. */
  static async open(
    engine: Engine,
    workshop: Workshop,
    exercise: Exercise,
    architecture: Architecture["name"],
    check: Check,
  ): Promise<Reference> {
    const { manifest, files } = exercise;
    const name = `${architecture}.s`;
    const kit = await assembleKit(workshop, exercise, architecture).catch((error) =>
      Promise.reject(notBuilt(`supplied-${name}`, error)),
    );
    const solution = await assembleFiles(
      workshop,
      new Map([[name, Buffer.from(files[name] ?? "")]]),
      architecture,
    )
      .then((assembled) => linkSolution(workshop, manifest, kit, assembled))
      .catch((error) => Promise.reject(notBuilt(name, error)));
    const reference = new Reference(
      exercise,
      kit,
      await Runner.open(engine, solution, manifest, check),
    );
    await reference.runFixedCases(check).catch((error) => {
      reference.close();
      throw error;
    });
    return reference;
  }

  /** Names the fixed cases with what they should give. A new statement or comment leaves it alone. */
  get version(): string {
    const cases = this.fixed.map(({ values, parts }) => [values, parts]);
    return createHash("sha256").update(JSON.stringify(cases)).digest("hex").slice(0, 12);
  }

  get hasCrashed(): boolean {
    return this.runner.hasCrashed;
  }

  /** Throws an ExerciseError if the reference fails on the case. */
  async expect(
    values: Case,
    check: Check,
    earlier?: Case,
  ): Promise<Expectation & { charged: number }> {
    const { parts, breach, killed, charged } = await this.runner.run(
      { values, earlier, limit: REFERENCE_MAX.aCase },
      check,
    );
    const cause = breach ? BREACHES[breach.kind] + breach.names : killed?.report;
    if (cause)
      throw new ExerciseError(
        `${this.kit.architecture}.s fails on the case ${describeCase(values)}\n${cause}`,
      );
    return {
      values,
      parts,
      charged,
      limit: Math.min(LIMIT.floor + LIMIT.times * charged, LIMIT.most),
    };
  }

  close(): void {
    this.runner.close();
  }

  private async runFixedCases(check: Check): Promise<void> {
    const fixed: (Expectation & { charged: number })[] = [];
    const instructions = await this.runner.count(async () => {
      for (const values of fixedCasesOf(this.exercise.manifest)) {
        fixed.push(await this.expect(values, check));
        if (sumBy(fixed, ({ charged }) => charged) > REFERENCE_MAX.inAll)
          throw new ExerciseError(
            `${this.kit.architecture}.s takes over ${REFERENCE_MAX.inAll.toLocaleString("en-US")} instructions for the fixed cases. Use fewer or smaller ones.`,
          );
      }
    });
    const secondCalls: Expectation[] = [];
    for (const [index, { values, limit }] of this.exercise.manifest.function
      ? fixed.entries()
      : []) {
      const before = fixed.at(index - 1) as Expectation;
      const { parts } = await this.expect(values, check, before.values);
      secondCalls.push({
        values,
        earlier: before.values,
        parts,
        limit: Math.max(limit, before.limit),
      });
    }
    [this.fixed, this.secondCalls] = [fixed, secondCalls];
    this.par = { instructions, bytes: this.runner.solution.bytes };
  }
}
