import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

export function zip(files, modes = {}) {
  const archive = new ZipFile();
  for (const [path, contents] of Object.entries(files))
    archive.addBuffer(Buffer.from(contents), path, { mode: modes[path] });
  archive.end();
  return buffer(archive.outputStream);
}
