import { basename, extname } from "node:path";
import type { Attachment } from "discord.js";
import { Refusal } from "../core/refusal.js";

const DISCORD_ORIGINS: readonly string[] = [
  "https://cdn.discordapp.com",
  "https://media.discordapp.net",
];
const TIMEOUT_MS = 30_000;

/** Discord mangles a name that is not plain ASCII, and gives it as the `title`, less its extension. */
export function nameOf({ name, title }: Pick<Attachment, "name" | "title">): string {
  const extension = extname(name);
  return title ? basename(title, extension) + extension : name;
}

/** Fetches an upload, and only from Discord or the host that stands in for it. */
export async function download(
  attachment: Pick<Attachment, "url" | "size">,
  apiUrl: string | undefined,
  limit: { readonly bytes: number; readonly refusal: Error },
): Promise<Buffer> {
  const checkSize = (bytes: number): void => {
    if (bytes > limit.bytes) throw limit.refusal;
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
    if (error === limit.refusal) throw error;
    throw new Refusal("refusal-not-handed-over");
  }
  return Buffer.concat(chunks);
}
