import { basename, extname } from "node:path";
import type { APIAttachment } from "discord.js";
import type { Attachment } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";

const DISCORD_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT_MS = 30_000;

/** Discord mangles a name that is not plain ASCII, and gives it as the `title`, less its extension. */
export function nameOf({ filename, title }: Pick<APIAttachment, "filename" | "title">): string {
  const extension = extname(filename);
  return title ? basename(title, extension) + extension : filename;
}

/** Fetches an upload, and only from Discord or the host that stands in for it. */
async function download(
  attachment: Pick<Attachment, "url" | "size">,
  apiUrl: string | undefined,
  bytesMax: number,
  tooLarge: Error,
): Promise<Buffer> {
  if (attachment.size > bytesMax) throw tooLarge;
  const url = new URL(attachment.url);
  const isStandIn = apiUrl && new URL(apiUrl).hostname === url.hostname;
  if (!DISCORD_ORIGINS.includes(url.origin) && !isStandIn)
    throw new Refusal("refusal-not-on-discord");
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { redirect: "error", signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > bytesMax) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw error === tooLarge ? error : new Refusal("refusal-not-handed-over");
  }
  return Buffer.concat(chunks);
}

export function attachment(file: Omit<Attachment, "read">, apiUrl: string | undefined): Attachment {
  return { ...file, read: (bytesMax, tooLarge) => download(file, apiUrl, bytesMax, tooLarge) };
}
