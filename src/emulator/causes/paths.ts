import type { Flow } from "../arch/flow.js";
import { halfwordAt, withoutThumbBit } from "../arch/thumb.js";
import { CodeMap } from "../debug/code-map.js";
import type { Executable } from "../elf/executable.js";
import type { Unicorn } from "../unicorn.js";

/** Keeps a report quick, however large the program is. */
const DECODED_MAX = 20_000;
const VISITS_MAX = 200_000;

/** An instruction of the author's. Its address is odd in Thumb code. */
export interface Visit extends Flow {
  readonly address: number;
}

/** Where a program was killed. */
export interface Scene {
  /** Odd in Thumb code. */
  readonly pc: number;
  readonly lr: number;
  readonly sp: number;
  readonly stackTop: number;
  /** The stack's words, from sp up. */
  readonly stack: Uint32Array;
}

/** Where the function goes on after this instruction, taking a call to return. */
export function successorsOf({ address, size, kind, target, isConditional }: Visit): number[] {
  const goesOn = isConditional || kind === "plain" || kind === "call" || kind === "system call";
  return [...(goesOn ? [address + size] : []), ...(kind === "branch" && target ? [target] : [])];
}

/** Follows the author's code without running it, so only a program that has been killed pays. */
export class Paths {
  readonly code: CodeMap;
  private readonly decoded = new Map<number, Visit>();
  private visits = 0;

  constructor(
    private readonly cpu: Unicorn,
    readonly executable: Executable,
  ) {
    this.code = new CodeMap(executable);
  }

  /** Undefined outside the author's code. */
  at(address: number): Visit | undefined {
    const { cpu, code, decoded } = this;
    if (!code.isOwn(address)) return undefined;
    if (!decoded.has(address) && decoded.size < DECODED_MAX) {
      const halfword = (offset: number): number =>
        halfwordAt(cpu, withoutThumbBit(address) + offset);
      decoded.set(address, {
        address,
        ...this.executable.file.architecture.flowOf(address, halfword),
      });
    }
    return decoded.get(address);
  }

  /** The call that would leave this return address. */
  callBefore(returnAddress: number): Visit | undefined {
    return [4, 2]
      .map((size) => (size === 4 || returnAddress % 2 ? this.at(returnAddress - size) : undefined))
      .find((call) => call?.kind === "call" && call.address + call.size === returnAddress);
  }

  /** Every instruction that can be reached from these addresses, by the steps that `next` allows. */
  from(starts: readonly number[], next: (visit: Visit) => number[] = successorsOf): Visit[] {
    const found: Visit[] = [];
    const addresses = new Set(starts);
    for (const address of addresses) {
      const visit = this.visits++ < VISITS_MAX ? this.at(address) : undefined;
      if (!visit) continue;
      found.push(visit);
      for (const successor of next(visit)) addresses.add(successor);
    }
    return found;
  }

  /** The same, into the functions that are called as well. */
  throughCallsFrom(starts: readonly number[]): Visit[] {
    return this.from(starts, (visit) => [...successorsOf(visit), visit.target ?? 0]);
  }

  /** Whether the code from here can only go round, with no call, system call or return. */
  isEndlessLoop(start: number): boolean {
    const loop = this.from([start]);
    const inside = new Set(loop.map(({ address }) => address));
    const staysInside = (visit: Visit): boolean =>
      ["plain", "branch"].includes(visit.kind) && successorsOf(visit).every((to) => inside.has(to));
    return loop.length > 0 && loop.every(staysInside);
  }
}
