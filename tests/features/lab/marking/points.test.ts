import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/core/calendar.js";
import { daysLate, parseDue } from "../../../../src/features/lab/gradebook/assignments.js";
import { NO_MARKS } from "../../../../src/features/lab/gradebook/marks.js";
import {
  gradeOf,
  sumOfPoints,
  toHundredths,
} from "../../../../src/features/lab/gradebook/points.js";

const DUE = Date.parse("2031-02-15T23:59Z");
const upTo = (max) => fc.integer({ min: 0, max });

const classes = fc
  .record({
    judged: upTo(9),
    items: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 4 }),
    worth: upTo(100),
    latePenalty: upTo(60),
    sent: fc.array(fc.record({ score: upTo(9), hours: upTo(200), ticks: fc.option(upTo(15)) }), {
      minLength: 1,
      maxLength: 5,
    }),
  })
  .filter(({ judged, items }) => judged + items.length > 0)
  .map(({ judged, items, worth, latePenalty, sent }) => {
    const rubric = items.map((points, index) => ({ name: `item ${index}`, points }));
    const marks = { ...NO_MARKS, seen: sent.length, ticks: {} };
    const handIns = sent
      .toSorted((a, b) => a.hours - b.hours)
      .map(({ hours, ticks, ...each }, index) => {
        const [id, score] = [String(index), Math.min(each.score, judged)];
        const isEarned = (at) => ticks !== null && (ticks >> at) % 2 === 1;
        if (ticks !== null)
          marks.ticks[id] = rubric.map(({ name }, at) => ({
            item: name,
            isEarned: isEarned(at),
            by: "",
          }));
        const verdict = judged === 0 ? "handed" : score === judged ? "passed" : "wrong";
        const earned = items.reduce((sum, points, at) => sum + (isEarned(at) ? points : 0), score);
        const days = Math.max(0, Math.ceil((hours - 100) / 24));
        // In whole numbers, so that it needs no rounding of its own.
        const exact = worth * earned * Math.max(0, 100 - days * latePenalty);
        return { id, at: DUE + (hours - 100) * HOUR, version: "v", verdict, score, exact };
      });
    const weight = items.reduce((sum, points) => sum + points, judged);
    const terms = { assignment: { due: DUE, latePenalty }, timezone: "UTC", worth, version: "v" };
    return { handIns, marks, weight, terms: { ...terms, scheme: { judged, rubric } } };
  });

const holds = (check) => fc.assert(fc.property(classes, check), { seed: 1, numRuns: 1000 });

test("the points are the best hand-in's, or an open exercise's latest, and unknown while that is unmarked", () => {
  holds(({ handIns, marks, weight, terms }) => {
    const { counted, points, toMark } = gradeOf(handIns, marks, terms);
    const { judged, rubric } = terms.scheme;
    const best = judged > 0 ? Math.max(...handIns.map(({ exact }) => exact)) : handIns.at(-1).exact;
    expect(counted.handIn.exact).toBe(best);
    if (judged === 0) expect(counted.handIn).toBe(handIns.at(-1));
    const isMarked = ({ id }) => rubric.length === 0 || id in marks.ticks;
    if (!isMarked(counted.handIn)) expect(toMark).toBe(counted.handIn);
    if (toMark) expect([isMarked(toMark), points]).toEqual([false, undefined]);
    else expect(points).toBe(Math.floor((2 * best + weight) / (2 * weight)) / 100);
  });
});

test("more time never lowers the share, an override always stands, and work that waits has no points", () => {
  holds(({ handIns, marks, terms }) => {
    const later = { ...terms, assignment: { ...terms.assignment, due: DUE + DAY } };
    const shareUnder = (each) => gradeOf(handIns, marks, each).counted.share;
    expect(shareUnder(later)).toBeGreaterThanOrEqual(shareUnder(terms));
    const corrected = { ...terms, version: "newer" };
    const overridden = { ...marks, override: { points: 1.5, by: "" } };
    expect(gradeOf(handIns, overridden, corrected).points).toBe(1.5);
    if (terms.scheme.judged > 0) expect(gradeOf(handIns, marks, corrected).points).toBeUndefined();
  });
});

test("a half goes up, and a total is unknown while any of its points are", () => {
  expect([1.005, 2.675, 10 / 3, 0.004].map(toHundredths)).toEqual([1.01, 2.68, 3.33, 0]);
  expect(sumOfPoints([{ points: 0.1 }, { points: 0.2 }])).toBe(0.3);
  expect(sumOfPoints([{ points: 4 }, {}])).toBeUndefined();
});

// biome-ignore format: a row for each time
test.each([
  ["Europe/Berlin", "2031-03-29 23:59", "2031-03-29T22:59:59Z", 0],
  ["Europe/Berlin", "2031-03-29 23:59", "2031-03-29T23:00:00Z", 1],
  ["Europe/Berlin", "2031-03-29 23:59", "2031-03-30T21:59:59Z", 1],
  ["Europe/Berlin", "2031-03-29 23:59", "2031-03-30T22:00:00Z", 2],
  ["Europe/Berlin", "2031-10-25 23:59", "2031-10-26T22:59:59Z", 1],
  ["Europe/Berlin", "2031-10-25 23:59", "2031-10-26T23:00:00Z", 2],
  ["Europe/Berlin", "2031-10-20 12:00", "2031-10-30T11:00:59Z", 10],
  ["America/New_York", "2031-03-08 02:30", "2031-03-10T06:30:59Z", 2],
  ["America/New_York", "2031-03-08 02:30", "2031-03-10T06:31:00Z", 3],
  ["Australia/Lord_Howe", "2031-04-05 23:59", "2031-04-06T13:29:59Z", 1],
])("in %s, work that is due %s and comes at %s has begun %d days", (zone, due, at, days) => {
  expect(daysLate(Date.parse(at), { due: parseDue(due, zone) }, zone)).toBe(days);
});
