import { basename, resolve } from "node:path";
import { readFolder } from "../../programs/folder.js";
import { type Cartridge, cartridgeOn, NAME, packFiles, withLibraries } from "./manifest.js";

/** Reads the whole folder once, so a running guest never touches the host's files. */
export function loadCartridge(folder: string): Cartridge {
  const name = basename(resolve(folder));
  if (!NAME.test(name)) {
    throw new Error("Rename the folder: up to 32 letters, digits, spaces, dots and dashes.");
  }
  return cartridgeOn(withLibraries(packFiles(readFolder(folder))), name);
}
