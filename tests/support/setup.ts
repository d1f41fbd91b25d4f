import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { absentEngines } from "./engines.js";
import { hasSpecification } from "./openapi.js";

/** Says what cannot be tested here, and makes the folder that every test's files go in. */
export default function setUp({ provide }) {
  console.log(`Unicorn engines absent, and so not tested: ${absentEngines.join(", ") || "none"}`);
  if (!hasSpecification)
    console.log("Discord's OpenAPI description is absent, and is not applied.");
  const scratch = mkdtempSync(join(tmpdir(), "armcade-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
