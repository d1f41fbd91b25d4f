import { proveJail } from "../../src/workers/confinement.js";

/** What the proof found, with its worker ended. */
export async function provenConfinement(...args) {
  const workers = await proveJail(...args);
  workers.close();
  return workers.confinement;
}
