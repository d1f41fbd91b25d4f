import type { Message } from "./message.js";

/**
 * A board carries its session's revision as the `id` of its first row. Players never see it,
 * Discord sends it back with every tap, and no control's `custom_id` has to change.
 */

/** Above the ids that Discord gives to the other components. */
const FIRST_ID = 1000;

export function withRevision(message: Message, revision: number): Message {
  const [first, ...others] = message.components ?? [];
  return first
    ? { ...message, components: [{ ...first, id: FIRST_ID + revision }, ...others] }
    : message;
}

/** Undefined for a message that carries none. */
export function revisionIn(rowId: number | undefined): number | undefined {
  return rowId !== undefined && rowId >= FIRST_ID ? rowId - FIRST_ID : undefined;
}
