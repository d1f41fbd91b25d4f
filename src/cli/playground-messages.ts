/** Keeps the playground's messages and tokens in its store, as Discord would while a bot is down. */
import { deserialize, serialize } from "node:v8";
import { InteractionType } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { WAITS_FOR } from "../features/play/sessions/session.js";
import { Interaction, type SavedInteraction } from "../playground/discord/interaction.js";
import type { Message } from "../playground/discord/model.js";
import type { StandIn } from "../playground/discord/stand-in.js";
import type { Store } from "../store/store.js";

const MESSAGE = "message:";
const INTERACTION = "interaction:";

/** V8's serialization format can hold files and permissions, and every later Node reads it. */
const savedSchema = z.base64().transform((text, context): unknown => {
  try {
    return deserialize(Buffer.from(text, "base64"));
  } catch {
    context.addIssue("It is not in V8's format.");
    return z.NEVER;
  }
});

async function* readAll<Saved>(store: Store, prefix: string): AsyncGenerator<Saved> {
  for await (const keys of store.keys(prefix)) {
    for (const saved of await store.getMany(savedSchema, keys))
      if (saved && !(saved instanceof Error)) yield saved as Saved;
  }
}

export async function keepMessages(
  { channels, interactions }: StandIn,
  store: Store,
  log: Logger,
): Promise<void> {
  // Ids grow with time, and SQLite lists its keys in order.
  for await (const message of readAll<Message>(store, MESSAGE)) channels.add(message);
  // In a group DM, and for an ephemeral message, a token is the bot's only way to edit.
  for await (const saved of readAll<SavedInteraction>(store, INTERACTION))
    interactions.add(Interaction.restore(channels, saved));

  const warn = (err: unknown): void => log.warn({ err }, "A message could not be kept");
  const put = (key: string, value: object, expiresAt: number): void => {
    const text = serialize(value).toString("base64");
    store.transact((writing) => writing.put(key, text, expiresAt)).catch(warn);
  };
  channels.on("change", (message) => put(MESSAGE + message.id, message, Date.now() + WAITS_FOR));
  channels.on("remove", ({ id }) => {
    store.transact((writing) => writing.delete(MESSAGE + id)).catch(warn);
  });
  interactions.on("use", (interaction) => {
    if (interaction.type !== InteractionType.ApplicationCommandAutocomplete)
      put(INTERACTION + interaction.id, interaction.save(), interaction.expiresAt);
  });
}
