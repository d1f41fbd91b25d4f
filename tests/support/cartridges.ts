import { loadCartridges } from "../../src/games/cartridge-folder.js";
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

export const shelfOf = (...files) =>
  loadCartridges(folderWith(Object.assign({}, ...files))).cartridges;
