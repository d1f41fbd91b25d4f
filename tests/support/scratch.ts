import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";

/** A new folder holding these files. It goes when the run ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "folder-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents, { mode: 0o755 });
  }
  return folder;
}
