import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Upload } from "./channels.js";

export const LOOPBACK = "127.0.0.1";

/** Listens on the loopback address only, and returns the server's origin. */
export async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

/** A request's JSON and files, whether it is plain or multipart. */
export async function readBody(
  request: IncomingMessage,
): Promise<{ body: unknown; uploads: Upload[] }> {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) {
    return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
  }
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === "string") continue;
    const contents = Buffer.from(await file.arrayBuffer());
    uploads.push({ index: field.replace(/\D/g, ""), filename: file.name, bytes: contents });
  }
  return { body: JSON.parse(String(form.get("payload_json"))), uploads };
}
