/** A crash in words, for the program's author. */

import { chunk } from "es-toolkit/array";
import type { Cause, Crash, Fault, Place } from "../emulator/crash-schema.js";
import { STACK_MAX } from "../emulator/layout.js";
import { MiB } from "../emulator/limits.js";

/** Two registers fit the width of a phone. */
const REGISTERS_A_LINE = 2;
const EXIT_CALLS = { arm: "mov r7, #1, then svc 0", aarch64: "mov x8, #93, then svc 0" };
const ENDLESS_LOOP = "It is probably in a loop that never ends.";

interface Sentences {
  readonly what: string;
  /** The usual cause. A report leaves it out when it has found the real one. */
  readonly guess?: string;
  /** A guess that stands beside a lost lr, since a bad pointer may be a second mistake. */
  readonly pointerGuess?: string;
  /** How the operator can allow the program more. */
  readonly remedy?: string;
}

type Faults = { [Kind in Fault["kind"]]: Fault & { kind: Kind } };

const amount = (number: number): string => number.toLocaleString("en-US");
const located = ({ address, name }: Place): string => (name ? `${address} <${name}>` : address);
const named = ({ address, name }: Place): string => name ?? address;
const lineOf = ({ source }: Place): string | undefined => source && `${source.file}:${source.line}`;
const verb = (isWrite: boolean): string => (isWrite ? "write to" : "read from");
const unmapped = ({ at, isWrite }: { at: Place; isWrite: boolean }): string =>
  `Segmentation fault: ${verb(isWrite)} unmapped address ${located(at)}.`;
const pastLimit = (limit: string): string => `The program went past its limit of ${limit}.`;
const raise = (limit: string): string =>
  `In the operator's folder, a cartridge.json can raise limits.${limit}.`;

const FAULTS: { [Kind in keyof Faults]: (fault: Faults[Kind]) => Sentences } = {
  "past-code": ({ at, architecture }) => ({
    what: `Segmentation fault: the program ran past the end of its code, to ${located(at)}.`,
    guess: `End it with exit: ${EXIT_CALLS[architecture]}.`,
  }),
  "stack-jump": ({ at }) => ({
    what: `Segmentation fault: jump to ${located(at)}, on the stack.`,
    guess:
      "Was lr saved before a bl, and do the pushes and pops match? Code on the stack never runs here.",
  }),
  "data-jump": ({ at }) => ({
    what: `Segmentation fault: jump to ${located(at)}, which is data.`,
    guess: "Code belongs in .text. If it is there, do the pushes and pops match?",
  }),
  "unmapped-jump": ({ at }) => ({
    what: `Segmentation fault: jump to unmapped address ${located(at)}.`,
    guess: "Do the pushes and pops match?",
  }),
  "read-only": ({ at }) => ({
    what: `Segmentation fault: write to read-only address ${located(at)}.`,
    pointerGuess: "Variables belong in .data or .bss.",
  }),
  unmapped: (fault) => ({ what: unmapped(fault) }),
  null: (fault) => ({ what: unmapped(fault), pointerGuess: "Is a value being used as a pointer?" }),
  device: (fault) => ({
    what: unmapped(fault),
    pointerGuess: "This is Linux, with no board's devices in memory.",
  }),
  overflow: ({ at, isWrite }) => ({
    what: `Stack overflow: ${verb(isWrite)} ${located(at)}, past the stack's limit of ${STACK_MAX / MiB} MiB.`,
  }),
  illegal: ({ isOldProcessor }) => ({
    what: "Illegal instruction: the processor met something that it cannot run.",
    guess: `Did the code run on past its end?${isOldProcessor ? " Newer instructions need the native engine (libunicorn2)." : ""}`,
  }),
  breakpoint: () => ({ what: "Breakpoint: the program ran a bkpt instruction." }),
  misaligned: () => ({ what: "Bus error: an address was not aligned." }),
  abort: () => ({
    what: "Aborted: the program called abort, failed an assertion or damaged its heap or stack.",
  }),
  division: () => ({ what: "Arithmetic exception: the program divided by zero." }),
  signal: ({ number }) => ({ what: `The program sent itself signal ${number}.` }),
  "simulator-call": ({ number }) => ({
    what: `Unknown system call: swi 0x${number.toString(16)} is for a simulator such as ARMSim. Linux takes the call's number in r7, then svc 0.`,
  }),
  instructions: ({ limit }) => ({
    what: pastLimit(`${amount(limit)} instructions a turn without asking for input`),
    guess: ENDLESS_LOOP,
    remedy: raise("instructions"),
  }),
  "case-instructions": ({ limit }) => ({
    ...FAULTS.instructions({ kind: "instructions", limit }),
    what: pastLimit(`${amount(limit)} instructions`),
  }),
  seconds: ({ limit }) => ({
    what: pastLimit(`${limit} seconds of processor time a turn without asking for input`),
    guess: ENDLESS_LOOP,
    remedy: "In the operator's folder, a higher limits.instructions raises it.",
  }),
  output: ({ limit }) => ({
    what: pastLimit(`${amount(limit)} bytes of output a turn`),
    guess: ENDLESS_LOOP,
    remedy: raise("output"),
  }),
  memory: ({ limit }) => ({
    what: pastLimit(`${amount(limit)} bytes of memory`),
    remedy: raise("memory"),
  }),
  mappings: ({ limit }) => ({ what: pastLimit(`${limit} memory mappings`) }),
  "too-large-to-save": ({ limit }) => ({
    what: `The program's memory and files compress to over ${amount(limit)} bytes, which is the most that it can keep between moves.`,
  }),
  text: ({ text }) => ({ what: text }),
};

function sentencesOf<Kind extends keyof Faults>(kind: Kind, fault: Faults[Kind]): Sentences {
  return FAULTS[kind](fault);
}

function explain(
  { guess, pointerGuess, remedy }: Sentences,
  cause?: Cause,
): (string | undefined)[] {
  switch (cause?.kind) {
    case "endless-loop":
      return ["It is in a loop that never ends: no branch leads out of it."];
    case "recursion":
      return ["A recursion went too deep. Does it ever reach its base case?", remedy];
    case "lost-lr":
      return [
        `${named(cause.start)} makes a call at ${lineOf(cause.call) ?? named(cause.call)} without saving lr, so it cannot return. Save lr before its first call, and restore it after its last.`,
        pointerGuess,
      ];
    default:
      return [guess, pointerGuess, remedy];
  }
}

/** The report's opening: the fault and its cause, without the place or the registers. */
export function crashHeadline(crash: Crash, { withRemedy }: { withRemedy: boolean }): string {
  const sentences = sentencesOf(crash.kind, crash);
  const shown = withRemedy ? sentences : { ...sentences, remedy: undefined };
  return [shown.what, ...explain(shown, crash.cause)].filter(Boolean).join(" ");
}

/** As in `main+0x1c (game.s:12)`. */
const callerName = (caller: Place): string =>
  caller.source ? `${named(caller)} (${lineOf(caller)})` : named(caller);

/** The whole report. A source has no cartridge.json to raise its limits in, so it needs no remedy. */
export function describeCrash(crash: Crash, options: { withRemedy: boolean }): string {
  const { cause, pc, lr, callers = [], registers = [] } = crash;
  const isAtLimit = pc && sentencesOf(crash.kind, crash).remedy;
  const calls = callers.map(callerName);
  if (cause?.kind === "recursion")
    calls.push(`${amount(cause.omitted)} more calls`, ...cause.outer.map(callerName));
  const cells = registers.map(([name, value]) => `${name.padEnd(4)} ${value}`);
  const lines = [
    crashHeadline(crash, options) + (isAtLimit ? " It was here:" : ""),
    pc && `pc ${located(pc)}${pc.source ? ` ${lineOf(pc)}` : ""}`,
    lr && `lr ${located(lr)}`,
    callers.length > 0 && `Probably called from ${calls.join(", ")}`,
    ...chunk(cells, REGISTERS_A_LINE).map((row) => row.join("  ")),
  ];
  return lines.filter(Boolean).join("\n");
}
