import { GAME_COMMANDS } from "../games.js";
import type { Command, Control } from "../request.js";
import { challenge } from "./challenge.js";
import { BOARD_CONTROLS } from "./controls.js";
import { daily } from "./daily.js";
import { forget } from "./forget.js";
import { giveup } from "./giveup.js";
import { help } from "./help.js";
import { leaderboard } from "./leaderboard.js";
import { play } from "./play.js";
import { sendProof } from "./proof.js";
import { stats } from "./stats.js";
import { type } from "./type.js";
import { wordlist } from "./wordlist.js";

const ALL: readonly Command[] = [
  ...GAME_COMMANDS,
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
  ...Object.entries({ ...BOARD_CONTROLS, proof: sendProof }),
  ...ALL.flatMap((command) => Object.entries(command.controls ?? {})),
]);
