/**
 * Every key in the store. A scope is a server or a DM. Discord sends all of a scope's events to
 * one shard, so a key that names its scope has one writer.
 */
export const keys = {
  game: (scope: string, channel: string, game: string): string =>
    `game:${scope}:${channel}:${game}`,
  dailyGame: (scope: string, day: string, game: string, user: string): string =>
    `daily:${scope}:${day}:${game}:${user}`,
  puzzle: (scope: string, day: string, game: string): string => `puzzle:${scope}:${day}:${game}`,
  proof: (scope: string, id: string): string => `proof:${scope}:${id}`,
  player: (scope: string, user: string): string => `player:${scope}:${user}`,
  row: (scope: string, table: string, seat: number): string => `row:${scope}:${table}:${seat}`,
  words: (scope: string): string => `words:${scope}`,
  journal: (scope: string): string => `journal:${scope}`,
  hold: (scope: string): string => `hold:${scope}`,
  /** Any shard may write this one, since all would write the same. */
  program: (hash: string): string => `program:${hash}`,
  /** Written to see that the store works, and never read. */
  probe: "probe",
  setAside: (key: string): string => `aside:${key}:${Date.now()}`,
};

export function scopeOf(key: string): string {
  return key.split(":")[1] ?? "";
}
