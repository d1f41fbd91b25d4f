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

/** The lines of one of the debugger's fields. */
export const panelOf = ({ embeds }, name) =>
  embeds[0].fields
    .find((field) => field.name.startsWith(name))
    ?.value.split("\n")
    .slice(1, -1) ?? [];

/** Taps a control that opens a modal, and answers it. */
export const answer = async (person, message, label, text) =>
  (await person.tap(message, label)).submit(text);
