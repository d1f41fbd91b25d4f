import { isUtf8 } from "node:buffer";
import { BuildError } from "./fault.js";

/** A source or a statement as text, with no byte-order mark and with Unix's line ends. Throws a BuildError. */
export function decodeSource(bytes: Uint8Array): string {
  // UTF-16 and most binary files have zero bytes, which are valid in UTF-8.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new BuildError({ kind: "not-text" });
  const text = new TextDecoder().decode(bytes);
  if (text.startsWith("{\\rtf")) throw new BuildError({ kind: "rich-text" });
  return text.replace(/\r\n?/g, "\n");
}
