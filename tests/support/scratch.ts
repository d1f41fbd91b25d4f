import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const root = mkdtempSync(join(tmpdir(), "armcade-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder holding these files. It goes when the test file ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, "folder-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents, { mode: 0o755 });
  }
  return folder;
}
