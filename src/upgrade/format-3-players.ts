/** How a player's focus and list of sources, as formats 1 to 3 had them, become those of format 4. */

import { uniq } from "es-toolkit/array";
import { z } from "zod";
import { keys } from "../core/keys.js";
import { pseudonymIn } from "../core/settings.js";
import { profileSchema } from "../features/play/scores/profiles.js";
import { BOARDS_MAX, type UsedBoard } from "../features/play/sessions/focus.js";
import { type Holding, replaceHoldings } from "../programs/holdings.js";
import { type Step, step } from "./step.js";

const boardsSchema = z.array(
  z.object({ game: z.string(), day: z.string().optional(), channel: z.string().optional() }),
);

/** These boards took moves from every channel, so they count as used in each that the player has played in. */
const focus = step({
  prefix: "focus:",
  schema: z.union([
    z.object({ boards: boardsSchema }).transform(({ boards }) => boards),
    // Formats 1 and 2 had only the day of each game's daily.
    z
      .object({ dailies: z.record(z.string(), z.string()) })
      .transform(
        ({ dailies }): z.infer<typeof boardsSchema> =>
          Object.entries(dailies).map(([game, day]) => ({ game, day })),
      ),
  ]),
  atOnce: 100,
  willRead: (_, { venue, id }) => keys.profile(venue, id),
  async convert(boards, { transaction, venue, id, expiresAt: until = 0 }) {
    const profile = await transaction.getIfReadable(profileSchema, keys.profile(venue, id));
    const named = boards.flatMap(({ channel }) => channel ?? []);
    const used = uniq([...named, ...(profile?.channels ?? []).toReversed()]).flatMap((channel) =>
      boards.map(({ game, day }): UsedBoard => ({ game, channel, day, isBehind: false, until })),
    );
    return used.slice(0, BOARDS_MAX);
  },
});

/** The list had only ids, and held the drafts, which are now records of their own. */
const sources = step({
  prefix: "sources:",
  schema: z.object({
    ids: z.array(z.string()),
    drafts: z.array(z.looseObject({ id: z.string() })).default([]),
  }),
  atOnce: 1,
  async convert({ ids, drafts }, { transaction, venue, id: user, expiresAt: until = 0 }) {
    for (const draft of drafts) {
      const record = { ...draft, owner: pseudonymIn(venue, user), inputs: [] };
      transaction.put(keys.source(venue, draft.id), record, until);
    }
    const holdings: Holding[] = [];
    for (const id of [...ids, ...drafts.map((draft) => draft.id)]) {
      const [kind, key] = [ids.includes(id) ? "source" : "draft", keys.source(venue, id)] as const;
      const [stored] = await transaction.fetch([key]);
      if (stored) holdings.push({ kind, key, bytes: Buffer.byteLength(stored.text), until });
    }
    await replaceHoldings(transaction, { venue, user }, [], holdings);
  },
});

/** What waited for a player's answer was one record, and is now a list. */
const pending = (prefix: string, reshape: (old: Record<string, unknown>) => object): Step =>
  step({ prefix, schema: z.looseObject({}), atOnce: 1, convert: (old) => [reshape(old)] });

export const PLAYERS_FROM_FORMAT_3 = [
  focus,
  sources,
  pending("upload:", (list) => list),
  pending("attempt:", ({ game, secret }) => ({ id: game, secret })),
  pending("replacing:", ({ fileName, file, ...upload }) => ({
    ...upload,
    file: { ...(file as object), name: fileName },
  })),
];
