import type { Command, Control } from "../request.js";
import { challenge } from "./challenge.js";
import { daily } from "./daily.js";
import { forget } from "./forget.js";
import { giveup } from "./giveup.js";
import { guess } from "./guess.js";
import { hangman } from "./hangman.js";
import { help } from "./help.js";
import { leaderboard } from "./leaderboard.js";
import { mastermind } from "./mastermind.js";
import { play } from "./play.js";
import { PLAYING_CONTROLS } from "./playing.js";
import { sendProof } from "./proof.js";
import { stats } from "./stats.js";
import { type } from "./type.js";
import { wordlist } from "./wordlist.js";

const ALL: readonly Command[] = [
  hangman,
  guess,
  mastermind,
  daily,
  challenge,
  play,
  type,
  giveup,
  leaderboard,
  stats,
  wordlist,
  forget,
  help,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  ALL.map((command) => [command.name, command]),
);

export const CONTROLS: ReadonlyMap<string, Control> = new Map([
  ...Object.entries({ ...PLAYING_CONTROLS, proof: sendProof }),
  ...ALL.flatMap((command) => Object.entries(command.controls ?? {})),
]);
