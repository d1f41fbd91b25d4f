import { union } from "es-toolkit/array";
import { z } from "zod";
import type { Place, Player } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import type { Transaction } from "../../../store/transaction.js";
import { statsSchema } from "./stats.js";

export const profileSchema = z.object({
  name: z.string(),
  /** Where a game or a scorecard may name the player. */
  channels: z.array(z.string()),
  /** By category. */
  stats: z.record(z.string(), statsSchema),
});

/** A player within one venue. It leads to everything else that is stored about them there. */
export type Profile = z.infer<typeof profileSchema>;

/** Records the player's name, and this channel, so that `/forget` knows where to search. */
export async function checkIn(
  transaction: Transaction,
  { venue, channel }: Place,
  { id, name }: Player,
): Promise<void> {
  const key = keys.profile(venue, id);
  const before = await transaction.take(profileSchema, key);
  if (before?.name === name && before.channels.includes(channel)) return;
  const channels = union(before?.channels ?? [], [channel]);
  transaction.put(key, { name, channels, stats: before?.stats ?? {} });
}
