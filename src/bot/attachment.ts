import { basename, extname } from "node:path";
import type { APIAttachment } from "discord.js";
import type { Attachment } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";

const DISCORD_ORIGINS: readonly string[] = [
  "https://cdn.discordapp.com",
  "https://media.discordapp.net",
];
const TIMEOUT_MS = 30_000;

/** Discord mangles a name that is not plain ASCII, and gives it as the `title`, less its extension. */
export function nameOf({
  filename: name,
  title,
}: Pick<APIAttachment, "filename" | "title">): string {
  const extension = extname(name);
  return title ? basename(title, extension) + extension : name;
}

/** Fetches an upload, and only from Discord or the host that stands in for it. */
async function download(
  attachment: Pick<Attachment, "url" | "size">,
  apiUrl: string | undefined,
  bytesMax: number,
  tooLarge: Error,
): Promise<Buffer> {
  const checkSize = (bytes: number): void => {
    if (bytes > bytesMax) throw tooLarge;
  };
  checkSize(attachment.size);
  const url = new URL(attachment.url);
  if (
    !DISCORD_ORIGINS.includes(url.origin) &&
    !(apiUrl && new URL(apiUrl).hostname === url.hostname)
  ) {
    throw new Refusal("refusal-not-on-discord");
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(url, {
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`status ${response.status}`);
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error === tooLarge) throw error;
    throw new Refusal("refusal-not-handed-over");
  }
  return Buffer.concat(chunks);
}

export function attachment(file: Omit<Attachment, "read">, apiUrl: string | undefined): Attachment {
  return { ...file, read: (bytesMax, tooLarge) => download(file, apiUrl, bytesMax, tooLarge) };
}
