import { asm, runAsArm } from "./asm.js";
import { assignment } from "./assignment.js";
import { cartridge } from "./cartridge.js";
import { challenge } from "./challenge.js";
import type { Command, Control, MessageCommand } from "./common/request.js";
import { BOARD_CONTROLS } from "./controls.js";
import { daily } from "./daily.js";
import { debug } from "./debug.js";
import { exercise } from "./exercise.js";
import { forget } from "./forget.js";
import { giveup } from "./giveup.js";
import { guess } from "./guess.js";
import { hangman } from "./hangman.js";
import { help } from "./help.js";
import { lab } from "./lab.js";
import { leaderboard } from "./leaderboard.js";
import { mastermind } from "./mastermind.js";
import { moderate } from "./moderate.js";
import { OWN_GAME_CONTROLS } from "./own-game.js";
import { play } from "./play.js";
import { PROOF_CONTROLS } from "./proof.js";
import { settings } from "./settings.js";
import { SHARE_CONTROLS } from "./share.js";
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
  cartridge,
  asm,
  lab,
  assignment,
  exercise,
  debug,
  giveup,
  leaderboard,
  stats,
  wordlist,
  settings,
  moderate,
  forget,
  help,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  ALL.map((command) => [command.name, command]),
);

export const MESSAGE_COMMANDS: readonly MessageCommand[] = [runAsArm];

type Owner = Pick<Command, "controls" | "ignoresSettings" | "makesMoves" | "modalWhispers">;

const OWNERS: readonly Owner[] = [
  { controls: BOARD_CONTROLS, makesMoves: true },
  { controls: OWN_GAME_CONTROLS, makesMoves: true },
  { controls: PROOF_CONTROLS },
  { controls: SHARE_CONTROLS },
  ...ALL,
];

export const CONTROLS: ReadonlyMap<string, Owner & { run: Control }> = new Map(
  OWNERS.flatMap((owner) =>
    Object.entries(owner.controls ?? {}).map(([name, run]) => [name, { ...owner, run }] as const),
  ),
);
