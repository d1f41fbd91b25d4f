import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { ZipFile } from "yazl";

export function zip(files, modes = {}) {
  const archive = new ZipFile();
  for (const [path, contents] of Object.entries(files))
    archive.addBuffer(Buffer.from(contents), path, { mode: modes[path] });
  archive.end();
  return buffer(archive.outputStream);
}

/** For a zip that is larger than the bot itself would unpack. */
export async function namesInZip(bytes) {
  const names = [];
  for await (const { fileName } of (await yauzl.fromBufferPromise(bytes)).eachEntry())
    names.push(fileName);
  return names;
}
