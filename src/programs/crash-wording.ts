/** A crash in words, for the program's author. */

import { chunk, compact } from "es-toolkit/array";
import type { Translate } from "../core/wording/translate.js";
import type { Crash, Fault, Place } from "../emulator/crash-schema.js";
import { STACK_MAX } from "../emulator/layout.js";
import { type Limits, MiB } from "../emulator/limits.js";

/** Two registers fit the width of a phone. */
const REGISTERS_A_LINE = 2;
const EXIT_CALLS = { arm: "mov r7, #1; svc 0", aarch64: "mov x8, #93; svc 0" };

/** The usual cause of each fault. A report leaves it out when the real one is known. */
const GUESSES: Partial<Record<Fault["kind"], string>> = {
  "past-code": "crash-guess-exit",
  "stack-jump": "crash-guess-stack",
  "data-jump": "crash-guess-jump",
  "unmapped-jump": "crash-guess-jump",
  instructions: "crash-guess-loop",
  "case-instructions": "crash-guess-loop",
  seconds: "crash-guess-loop",
  output: "crash-guess-loop",
};
/** These stand beside any cause, since a bad pointer may be a second mistake. */
const ADVICE: Partial<Record<Fault["kind"], string>> = {
  "read-only": "crash-advice-read-only",
  null: "crash-advice-null",
  device: "crash-advice-device",
};
/** The limit of a cartridge.json that allows the program more. */
const REMEDIES: Partial<Record<Fault["kind"], keyof Limits>> = {
  instructions: "instructions",
  seconds: "instructions",
  output: "output",
  memory: "memory",
};

export interface CrashOptions {
  /** A source has no cartridge.json to raise its limits in, so it needs no remedy. */
  readonly withRemedy: boolean;
  /** A warning beside the report gives the cause. */
  readonly isExplained?: boolean;
}

const located = ({ address, name }: Place): string => (name ? `${address} <${name}>` : address);
const named = ({ address, name }: Place): string => name ?? address;
const lineOf = ({ source }: Place): string | undefined => source && `${source.file}:${source.line}`;
/** As in `main+0x1c (game.s:12)`. */
const withLine = (place: Place): string =>
  place.source ? `${named(place)} (${lineOf(place)})` : named(place);

function describeFault(t: Translate, fault: Fault): string {
  if (fault.kind === "text") return fault.text;
  const kind = fault.kind === "null" || fault.kind === "device" ? "unmapped" : fault.kind;
  const access = "isWrite" in fault ? (fault.isWrite ? "-write" : "-read") : "";
  return t(`crash-fault-${kind}${access}`, {
    at: "at" in fault ? located(fault.at) : "",
    limit: "limit" in fault ? fault.limit : STACK_MAX / MiB,
    number: "number" in fault ? fault.number.toString(kind === "signal" ? 10 : 16) : "",
  });
}

function guessAt(crash: Crash): string | undefined {
  if (crash.kind === "data-jump" && crash.at.name?.includes("+") === false)
    return "crash-guess-data";
  const isInLibrary =
    ["unmapped", "null", "read-only"].includes(crash.kind) && crash.pc?.name?.includes(".so");
  return isInLibrary ? "crash-guess-arguments" : GUESSES[crash.kind];
}

function describeCause(t: Translate, crash: Crash, isExplained = false): string | undefined {
  const { kind, cause } = crash;
  if (cause?.kind === "lost-lr") {
    const call = lineOf(cause.call) ?? named(cause.call);
    return t("crash-cause-lost-lr", { name: named(cause.start), call });
  }
  if (cause) return t(`crash-cause-${cause.kind}`);
  const guess = isExplained ? undefined : guessAt(crash);
  return guess && t(guess, { call: kind === "past-code" ? EXIT_CALLS[crash.architecture] : "" });
}

/** The report's opening: the fault and its cause, without the place or the registers. */
export function crashHeadline(t: Translate, crash: Crash, options: CrashOptions): string {
  const [advice, limit] = [ADVICE[crash.kind], REMEDIES[crash.kind]];
  const wouldGoOn = !crash.cause || crash.cause.kind === "recursion";
  return compact([
    describeFault(t, crash),
    describeCause(t, crash, options.isExplained),
    advice && t(advice),
    crash.kind === "illegal" && crash.isOldProcessor && t("crash-advice-engine"),
    options.withRemedy && wouldGoOn && limit && t("crash-remedy", { limit }),
  ]).join(" ");
}

/** The report without its registers. */
export function crashSummary(t: Translate, crash: Crash, options: CrashOptions): string {
  const { kind, cause, pc, lr, lastOwn, callers = [] } = crash;
  const isAtLimit = pc && (REMEDIES[kind] || kind === "case-instructions");
  const calls = callers.map(withLine);
  if (cause?.kind === "recursion")
    calls.push(t("crash-more-calls", { count: cause.omitted }), ...cause.outer.map(withLine));
  return compact([
    crashHeadline(t, crash, options) + (isAtLimit ? ` ${t("crash-was-here")}` : ""),
    pc && `pc ${located(pc)}${pc.source ? ` ${lineOf(pc)}` : ""}`,
    lr && `lr ${located(lr)}`,
    lastOwn && t("crash-last-own", { place: withLine(lastOwn) }),
    callers.length > 0 && t("crash-callers", { calls: calls.join(", ") }),
  ]).join("\n");
}

export function crashRegisters({ registers = [] }: Crash): string {
  const cells = registers.map(([name, value]) => `${name.padEnd(4)} ${value}`);
  return chunk(cells, REGISTERS_A_LINE)
    .map((row) => row.join("  "))
    .join("\n");
}

export function describeCrash(t: Translate, crash: Crash, options: CrashOptions): string {
  return `${crashSummary(t, crash, options)}\n${crashRegisters(crash)}`.trimEnd();
}
