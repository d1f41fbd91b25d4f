import { assemble } from "./guests.js";
import { folderWith } from "./scratch.js";

/** The files of one cartridge, for `folderWith`. */
export const cartridgeFiles = (name, program, more = {}) => ({
  [`${name}/game`]: program,
  [`${name}/cartridge.json`]: JSON.stringify({
    title: name.toUpperCase(),
    program: "game",
    ...more,
  }),
});

/** An operator's folder. */
export const shelfOf = (...files) => folderWith(Object.assign({}, ...files));

export const READ = "mov r0, #0; sub r1, sp, #512; mov r2, #99; mov r7, #3; svc 0";

/** A program that prints the text, which is in the assembler's escapes, and then does the rest. */
export const printing = (text, rest = `again: ${READ}; b again`) =>
  assemble(`_start: mov r0, #1; adr r1, text; mov r2, #end - text; mov r7, #4; svc 0
    ${rest}
    text: .ascii "${text}"
    end:`);
