import { isUtf8 } from "node:buffer";
import { BuildError } from "./fault.js";

/** Drops a byte-order mark. Undefined unless it is UTF-8 with no zero byte, as UTF-16 and binary files have. */
export function utf8Text(bytes: Uint8Array): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : undefined;
}

/** A source or a statement, with Unix's line ends. Throws a BuildError. */
export function decodeSource(bytes: Uint8Array): string {
  const text = utf8Text(bytes);
  if (text === undefined) throw new BuildError({ kind: "not-text" });
  if (text.startsWith("{\\rtf")) throw new BuildError({ kind: "rich-text" });
  return text.replace(/\r\n?/g, "\n");
}
