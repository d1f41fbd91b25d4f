/** From a student's hand-ins and marks to their points for one exercise. Nothing here is stored. */

import { sortBy, uniqBy } from "es-toolkit/array";
import { round, sumBy } from "es-toolkit/math";
import type { Scheme } from "../exercise/scheme.js";
import { type Assignment, daysLate, isClosed, isLate } from "./assignments.js";
import { type Marks, NO_MARKS, type Tick } from "./marks.js";
import { type Attempt, isWaiting } from "./work.js";

export interface Terms {
  /** With the student's own dates. */
  readonly assignment: Pick<Assignment, "due" | "closes" | "latePenalty">;
  readonly timezone: string;
  /** The exercise's points in the assignment. */
  readonly worth: number;
  readonly scheme: Scheme;
  readonly version: string | undefined;
}

/** How one hand-in's points are reached. */
export interface Account {
  readonly handIn: Attempt;
  readonly judged: number;
  /** Each item of the rubric, with its tick if it has one. */
  readonly items: readonly (Scheme["rubric"][number] & { readonly tick?: Tick })[];
  /** The groups' and the items' points together, out of `weight`. */
  readonly earned: number;
  readonly weight: number;
  readonly daysLate: number;
  /** In percent. */
  readonly penalty: number;
  /** Of the exercise's worth, after the penalty. */
  readonly share: number;
  /** A person has given all that is theirs to give. */
  readonly isMarked: boolean;
}

export interface Grade {
  readonly terms: Terms;
  readonly marks: Marks;
  /** Those that came before the assignment closed. */
  readonly handIns: readonly Attempt[];
  readonly counted?: Account;
  /** The best that was on time, if the one that counts was late. */
  readonly onTime?: Attempt;
  readonly status: "missing" | "unreadable" | "waiting" | "unmarked" | "final";
  /** Undefined until they are known, so that they are never taken for 0. */
  readonly points?: number;
  /** A hand-in has come since the latest mark. */
  readonly isFlagged: boolean;
  /** The hand-in that a person must look at. */
  readonly toMark?: Attempt;
}

/** To hundredths, with a half going up. The first rounding mends a half such as 1.005, which a double holds as less. */
export const toHundredths = (points: number): number => Math.round(round(100 * points, 6)) / 100;

/** Rounded, so that equal shares compare as equal. */
const shareOf = (earned: number, weight: number, penalty: number): number =>
  weight && round((earned / weight) * (1 - penalty / 100), 14);

export function accountOf(handIn: Attempt, { ticks }: Marks, terms: Terms): Account {
  const { scheme, assignment, timezone } = terms;
  const score = handIn.score ?? (handIn.verdict === "passed" ? scheme.judged : 0);
  // A verdict from before a correction may have more than the groups now give.
  const judged = Math.min(score, scheme.judged);
  const items = scheme.rubric.map((item) => ({
    ...item,
    tick: ticks[handIn.id]?.find((each) => each.item === item.name),
  }));
  const earned = judged + sumBy(items, ({ points, tick }) => (tick?.isEarned ? points : 0));
  const weight = scheme.judged + sumBy(items, ({ points }) => points);
  const days = daysLate(handIn.at, assignment, timezone);
  const penalty = Math.min(100, days * assignment.latePenalty);
  const share = shareOf(earned, weight, penalty);
  const isMarked = weight > 0 && items.every(({ tick }) => tick);
  return { handIn, judged, items, earned, weight, daysLate: days, penalty, share, isMarked };
}

/**
 * The most points come first, and of equals a pass and then the latest. Of passes, one on time with
 * the fewest instructions, or else the earliest. An open exercise goes by the latest alone.
 */
function bestFirst(handIns: readonly Attempt[], marks: Marks, terms: Terms): Account[] {
  const accounts = handIns.map((each) => accountOf(each, marks, terms)).reverse();
  // A file that was too large has left nothing to mark.
  if (terms.scheme.judged === 0)
    return sortBy(accounts, [({ handIn }) => Number(handIn.verdict === "unassembled")]);
  const ofPass =
    (order: (pass: Attempt) => number | undefined) =>
    ({ handIn }: Account): number =>
      (handIn.verdict === "passed" && order(handIn)) || 0;
  return sortBy(accounts, [
    ({ share }) => -share,
    ofPass(() => -1),
    ofPass(({ at }) => (isLate(at, terms.assignment) ? at : 0)),
    ofPass(({ figures }) => figures?.instructions),
    ofPass(({ figures }) => figures?.bytes),
    ofPass(({ at }) => at),
  ]);
}

/**
 * A hand-in whose rubric could still change the points: the one that counts, or for any one penalty
 * the judge's favorite. The others would only make a marker read each try.
 */
function unmarkedOf(accounts: readonly Account[], marks: Marks, terms: Terms): Attempt | undefined {
  const [counted] = accounts;
  if (!counted?.isMarked || terms.scheme.judged === 0)
    return counted?.isMarked ? undefined : counted?.handIn;
  const handIns = sortBy(accounts, [({ handIn }) => handIn.at]).map(({ handIn }) => handIn);
  const favorites = uniqBy(bestFirst(handIns, NO_MARKS, terms), ({ penalty }) => penalty);
  const couldWin = ({ handIn, judged, weight, penalty }: Account): boolean =>
    !accountOf(handIn, marks, terms).isMarked &&
    shareOf(judged + weight - terms.scheme.judged, weight, penalty) > counted.share;
  return favorites.find(couldWin)?.handIn;
}

function statusOf(
  accounts: readonly Account[],
  { scheme, version }: Terms,
  unmarked: Attempt | undefined,
): Grade["status"] {
  if (accounts.length === 0) return "missing";
  const handIns = scheme.judged > 0 ? accounts.map(({ handIn }) => handIn) : [];
  if (handIns.some((each) => isWaiting(each, version))) return "waiting";
  if (handIns.some(({ isLost, verdict }) => isLost && !verdict)) return "unreadable";
  return unmarked ? "unmarked" : "final";
}

/** @param mayBeLost a hand-in may have been lost with a damaged record */
export function gradeOf(
  handedIn: readonly Attempt[],
  marks: Marks,
  terms: Terms,
  mayBeLost = false,
): Grade {
  const { assignment, worth } = terms;
  const handIns = handedIn.filter(({ at }) => !isClosed(at, assignment));
  const accounts = bestFirst(handIns, marks, terms);
  const [counted] = accounts;
  const { override } = marks;
  const unmarked = override ? undefined : unmarkedOf(accounts, marks, terms);
  const status = override
    ? "final"
    : mayBeLost && !counted
      ? "unreadable"
      : statusOf(accounts, terms, unmarked);
  const isKnown = status === "final" || status === "missing";
  const isFlagged =
    (!!override || Object.keys(marks.ticks).length > 0) && handIns.length > marks.seen;
  return {
    terms,
    marks,
    handIns,
    counted,
    onTime: counted?.daysLate ? accounts.find((each) => !each.daysLate)?.handIn : undefined,
    status,
    points: isKnown ? toHundredths(override?.points ?? worth * (counted?.share ?? 0)) : undefined,
    isFlagged,
    toMark: isFlagged ? handIns.at(-1) : unmarked,
  };
}

/** The sum of rounded points. Undefined while any is unknown. */
export function sumOfPoints(all: readonly Pick<Grade, "points">[]): number | undefined {
  const isKnown = all.every(({ points }) => points !== undefined);
  return isKnown ? toHundredths(sumBy(all, ({ points = 0 }) => points)) : undefined;
}
