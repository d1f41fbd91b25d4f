import { randomBytes } from "node:crypto";

/** Short, since controls and keys hold it. */
export const newId = (): string => randomBytes(6).toString("hex");

/** Every key of the arcade's records. docs/store.md says what each holds. */
export const keys = {
  game: (venue: string, channel: string, game: string): string =>
    `game:${venue}:${channel}:${game}`,
  dailyGame: (venue: string, day: string, game: string, user: string): string =>
    `daily:${venue}:${day}:${game}:${user}`,
  privateGame: (venue: string, channel: string, game: string, user: string): string =>
    `private:${venue}:${channel}:${game}:${user}`,
  puzzle: (venue: string, day: string, game: string): string => `puzzle:${venue}:${day}:${game}`,
  race: (venue: string, channel: string, game: string): string =>
    `race:${venue}:${channel}:${game}`,
  dealt: (venue: string, game: string): string => `dealt:${venue}:${game}`,
  proof: (venue: string, id: string): string => `proof:${venue}:${id}`,
  past: (venue: string, id: string): string => `past:${venue}:${id}`,
  focus: (venue: string, user: string): string => `focus:${venue}:${user}`,
  held: (venue: string, user: string): string => `held:${venue}:${user}`,
  attempt: (venue: string, user: string): string => `attempt:${venue}:${user}`,
  board: (venue: string, session: string): string => `board:${venue}:${session}`,
  settings: (venue: string): string => `settings:${venue}`,
  clockTimes: (venue: string): string => `clocks:${venue}`,
  post: (venue: string): string => `post:${venue}`,
  solved: (venue: string, day: string): string => `solved:${venue}:${day}`,
  streak: (venue: string): string => `streak:${venue}`,
  profile: (venue: string, user: string): string => `player:${venue}:${user}`,
  scorecard: (venue: string, league: string, user: string): string =>
    `score:${venue}:${league}:${user}`,
  words: (venue: string): string => `words:${venue}`,
  namedWords: (venue: string, name: string): string => `words:${venue}:${name}`,
  listNames: (venue: string): string => `lists:${venue}`,
  waitingList: (venue: string): string => `upload:${venue}`,
  uploads: (venue: string): string => `cartridges:${venue}`,
  upload: (venue: string, name: string): string => `cartridge:${venue}:${name}`,
  chunk: (venue: string, hash: string, index: number): string => `chunk:${venue}:${hash}:${index}`,
  ledger: (venue: string): string => `storage:${venue}`,
  run: (venue: string, id: string): string => `debug:${venue}:${id}`,
  source: (venue: string, id: string): string => `source:${venue}:${id}`,
  sources: (venue: string, user: string): string => `sources:${venue}:${user}`,
  student: (venue: string, user: string): string => `student:${venue}:${user}`,
  marks: (venue: string, user: string): string => `marks:${venue}:${user}`,
  markers: (venue: string): string => `markers:${venue}`,
  submission: (venue: string, id: string): string => `submission:${venue}:${id}`,
  handedIn: (venue: string, user: string, part = ""): string => `handed:${venue}:${user}:${part}`,
  assignments: (venue: string): string => `assignments:${venue}`,
  withdrawn: (venue: string, assignment: string): string => `withdrawn:${venue}:${assignment}`,
  overdue: (venue: string): string => `overdue:${venue}`,
  judged: (venue: string): string => `judged:${venue}`,
  judgeSecret: "judge-secret",
  exercises: (venue: string): string => `exercises:${venue}`,
  exercise: (venue: string, name: string): string => `exercise:${venue}:${name}`,
  replacing: (venue: string, user: string): string => `replacing:${venue}:${user}`,
  program: (hash: string): string => `program:${hash}`,
};

/** Where high scores are ranked: the start of such a category, and the list of those that have scores. */
export const HIGH_SCORES = { prefix: "cartridge-", index: "cartridges" } as const;

/** The message that says how to mend a damaged record, by the first part of its key. */
export const MENDS: Readonly<Record<string, string>> = {
  game: "failure-mend-game",
  private: "failure-mend-game",
  daily: "failure-mend-game",
  words: "failure-mend-words",
  cartridge: "failure-mend-cartridge",
  exercise: "failure-mend-exercise",
  settings: "failure-mend-settings",
};
