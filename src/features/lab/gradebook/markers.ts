/** The names of those who have marked in a venue. A mark holds only a pseudonym. */

import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { pseudonymIn } from "../../../core/settings.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";

const markersSchema = z.array(z.object({ id: z.string(), name: z.string() }));

/** By their pseudonyms. One who has been forgotten is not there. */
export type MarkerNames = ReadonlyMap<string, string>;

export async function readMarkerNames(reader: Reader, venue: string): Promise<MarkerNames> {
  const markers = (await reader.getIfReadable(markersSchema, keys.markers(venue))) ?? [];
  return new Map(markers.map(({ id, name }) => [pseudonymIn(venue, id), name]));
}

/** With no name, the marker is erased. */
export async function nameMarker(
  transaction: Transaction,
  venue: string,
  id: string,
  name?: string,
): Promise<void> {
  const markers = (await transaction.take(markersSchema, keys.markers(venue))) ?? [];
  if (markers.find((each) => each.id === id)?.name === name) return;
  const others = markers.filter((each) => each.id !== id);
  transaction.put(keys.markers(venue), name === undefined ? others : [...others, { id, name }]);
}
