/** Keeps the playground's messages in its store, as Discord would keep them while a bot is down. */
import { deserialize, serialize } from "node:v8";
import type { Logger } from "pino";
import { z } from "zod";
import { WAITS_FOR } from "../arcade/sessions/session.js";
import type { Channels } from "../playground/discord/channels.js";
import type { Message } from "../playground/discord/model.js";
import type { Store } from "../store/store.js";

const PREFIX = "message:";

/** V8's serialization format can hold files and permissions, and every later Node reads it. */
const messageSchema = z.base64().transform((text, context): Message => {
  try {
    return deserialize(Buffer.from(text, "base64"));
  } catch {
    context.addIssue("It is no message.");
    return z.NEVER;
  }
});

export async function keepMessages(channels: Channels, store: Store, log: Logger): Promise<void> {
  // Ids grow with time, and SQLite lists its keys in order.
  for await (const keys of store.keys(PREFIX)) {
    for (const message of await store.getMany(messageSchema, keys))
      if (message && !(message instanceof Error)) channels.add(message);
  }
  const write = (id: string, message?: Message): void => {
    const text = message && serialize(message).toString("base64");
    store
      .transact((writing) =>
        text ? writing.put(PREFIX + id, text, Date.now() + WAITS_FOR) : writing.delete(PREFIX + id),
      )
      .catch((err) => log.warn({ err }, "A message could not be kept"));
  };
  channels.on("change", (message) => write(message.id, message));
  channels.on("remove", ({ id }) => write(id));
}
