/** An upload that waits for an answer: whether to replace another author's, or to build its sources. */

import { z } from "zod";
import type { Caller } from "../../core/arcade.js";
import { MINUTE } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { useSchema } from "./read-upload.js";

const WAITS_FOR = 15 * MINUTE;

const heldSchema = z.object({
  id: z.string(),
  name: z.string(),
  fileName: z.string(),
  debug: z.boolean().optional(),
  isSure: z.boolean().optional(),
  use: useSchema.optional(),
  /** Discord still has the file. */
  file: z.object({ url: z.string(), size: z.number() }),
});
type Held = z.infer<typeof heldSchema>;

/** An uploader has one at a time. Returns its id. */
export async function holdUpload(
  { arcade, place, player }: Caller,
  upload: Omit<Held, "id">,
): Promise<string> {
  const id = newId();
  await arcade.store.transact((writing) =>
    writing.put(keys.replacing(place.venue, player.id), { ...upload, id }, Date.now() + WAITS_FOR),
  );
  return id;
}

export function takeHeldUpload({ arcade, place, player }: Caller, id: string): Promise<Held> {
  const key = keys.replacing(place.venue, player.id);
  return arcade.store.transact(async (transaction) => {
    const held = await transaction.getIfReadable(heldSchema, key);
    if (held?.id !== id) throw new Refusal("refusal-replacing-gone");
    transaction.delete(key);
    return held;
  });
}
