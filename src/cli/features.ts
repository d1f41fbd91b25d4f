import type { Command, Control, MessageCommand } from "../bot/request.js";
import { asm, runAsArm } from "../features/asm/discord/command.js";
import { cartridge } from "../features/cartridges/discord/cartridge.js";
import { play } from "../features/cartridges/discord/play.js";
import { type } from "../features/cartridges/discord/type.js";
import { debug } from "../features/debugger/discord/command.js";
import { forget } from "../features/general/discord/forget.js";
import { help } from "../features/general/discord/help.js";
import { leaderboard } from "../features/general/discord/leaderboard.js";
import { moderate } from "../features/general/discord/moderate.js";
import { settings } from "../features/general/discord/settings.js";
import { stats } from "../features/general/discord/stats.js";
import { hangman } from "../features/hangman/discord/command.js";
import { assignment } from "../features/lab/discord/assignment.js";
import { exercise } from "../features/lab/discord/exercise.js";
import { lab } from "../features/lab/discord/lab.js";
import { OWN_GAME_CONTROLS } from "../features/lab/discord/own-game.js";
import { mastermind } from "../features/mastermind/discord/command.js";
import { challenge } from "../features/play/discord/challenge.js";
import { BOARD_CONTROLS } from "../features/play/discord/controls.js";
import { daily } from "../features/play/discord/daily.js";
import { giveup } from "../features/play/discord/giveup.js";
import { guess } from "../features/play/discord/guess.js";
import { PROOF_CONTROLS } from "../features/play/discord/proof.js";
import { SHARE_CONTROLS } from "../features/play/discord/share.js";
import { wordlist } from "../features/wordlists/discord/command.js";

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
