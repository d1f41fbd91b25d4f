import { keys } from "../keys.js";
import { deserialize, type Store } from "./store.js";

/** The records that have not expired, with the time that each has left. */
async function* living(store: Store): AsyncGenerator<{ key: string; text: string; left?: number }> {
  for await (const [key, text] of store.backend.entries()) {
    const { expires } = deserialize(text);
    const left = typeof expires === "number" ? expires - Date.now() : undefined;
    if (key !== keys.probe && (left === undefined || left > 0)) yield { key, text, left };
  }
}

/** The first record of one store that the other lacks or has differently. */
async function findDifference(one: Store, other: Store): Promise<string | undefined> {
  for await (const { key, text } of living(one)) {
    if ((await other.backend.adapter.get(key)) !== text) return key;
  }
  return undefined;
}

/**
 * Copies every record as it is stored, damaged and newer ones too, compares the two stores, and
 * returns how many there are. The source is not changed, and an interrupted copy can be run again.
 */
export async function migrate(from: Store, to: Store): Promise<number> {
  const foreign = await findDifference(to, from);
  if (foreign) {
    throw new Error(
      `The destination already holds other Armcade data (${foreign}). Nothing was copied. Use an empty one.`,
    );
  }
  const copied = new Set<string>();
  for await (const { key, text, left } of living(from)) {
    await to.backend.adapter.set(key, text, left);
    copied.add(key);
  }
  const changed = (await findDifference(from, to)) ?? (await findDifference(to, from));
  if (changed) {
    throw new Error(
      `The stores differ at ${changed} after the copy. Stop the bot, empty the destination and run this again.`,
    );
  }
  return copied.size;
}
