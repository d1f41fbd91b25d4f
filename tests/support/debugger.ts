import { build, build64 } from "./guests.js";

const BARE = ["-static", "-nostdlib"];

/** One program, in each instruction set. */
export const WALKS = {
  ARM: () => build(...BARE, "tests/fixtures/guests/walk.s"),
  Thumb: () => build(...BARE, "-Wa,--defsym,THUMB=1", "tests/fixtures/guests/walk.s"),
  AArch64: () => build64(...BARE, "tests/fixtures/guests/walk-aarch64.s"),
};

/** The symbol beside `pc`. */
export const placeOf = ({ text }) => /`pc 0x\w+` \*\*(.*)\*\*/.exec(text)?.[1].replaceAll("\\", "");

/** The registers and flags, each with a `*` after it if it is marked as changed. */
export const registersOf = ({ embeds }) =>
  Object.fromEntries(
    [...embeds[0].fields[0].value.matchAll(/(\w+)=(\S+)/g)].map(([, name, value]) => [name, value]),
  );

/** The functions that led here, the innermost first. */
export const callersOf = ({ text }) =>
  /^Called from (.*)/m
    .exec(text)?.[1]
    .replaceAll("\\", "")
    .split(" ← ")
    .map((place) => place.replace(/(?<=\w)[+ ].*/, "")) ?? [];

/** Taps a control that opens a modal, and answers it. */
export const answer = async (person, message, label, text) =>
  (await person.tap(message, label)).submit(text);
