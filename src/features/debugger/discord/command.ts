import { type Choice, type Command, type Typing, withOptions } from "../../../bot/command.js";
import { ask, customId, type Prompt } from "../../../bot/components.js";
import { outputFile } from "../../../bot/overflow.js";
import { type Answer, type Request, reply, update, whisper } from "../../../bot/request.js";
import { linePrompt } from "../../../bot/screen.js";
import { matching } from "../../../bot/suggestions.js";
import type { Arcade } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { singleLine } from "../../../core/text.js";
import { inputOfKey } from "../../../programs/keyboard.js";
import { cartridgeView } from "../../cartridges/discord/play.js";
import { suggestCartridges } from "../../cartridges/discord/suggestions.js";
import { listCartridges } from "../../cartridges/offer.js";
import { slotOf } from "../../play/discord/playing.js";
import { type BuiltInGame, builtInGames } from "../../play/game.js";
import { debugBuiltIn, debugCartridge, debugCrash, debugFinished } from "../open.js";
import {
  type DebugAction,
  MEMORY_FORMATS,
  MOVES,
  LINE_MAX as PLACE_MAX,
  TOGGLES,
} from "../protocol.js";
import { actOnRun, type RunResult, readRun, typeInRun } from "../runs.js";
import { openShared, shareRun } from "../share.js";
import { renderDebugger, renderSharedRun } from "./message.js";

/** The prefix that tells a cartridge from a built-in game of the same name. */
const CARTRIDGE = "cartridge:";

function builtInNamed(arcade: Arcade, name: string): BuiltInGame | undefined {
  return builtInGames(arcade).find((game) => game.name === name.trim().toLowerCase());
}

async function promptFor(request: Request, id: string, what: string): Promise<Prompt> {
  const { toPlayer: t } = request;
  const { state } = await readRun(request, request.arcade.store, id);
  const place = { maxLength: PLACE_MAX, label: t("modal-place-label") };
  if (what === "break") return { ...place, title: t("modal-breakpoint"), placeholder: "main+8" };
  if (what === "last write")
    return {
      ...place,
      title: t("modal-last-write"),
      label: t("modal-last-write-label"),
      placeholder: "r4",
    };
  if (what === "line") return linePrompt(t);
  const label = t("modal-memory-label");
  return { ...place, label, title: t("modal-memory"), optional: true, value: state.watched };
}

function carryOut(request: Request, id: string, action: string, value: string): Promise<RunResult> {
  const act = (wanted: DebugAction): Promise<RunResult> => actOnRun(request, id, wanted);
  const move = MOVES.find((each) => each === action);
  if (move) return act({ kind: move });
  const toggle = TOGGLES.find((each) => each.value === action);
  if (toggle) return act({ kind: "toggle", field: toggle.field });
  switch (action) {
    case "":
      return act({ kind: "look" });
    case "break":
    case "watch":
    case "last write":
      return act({ kind: action, where: singleLine(value).trim() });
    case "format": {
      const format = MEMORY_FORMATS.find((each) => each === value);
      return act(format ? { kind: action, format } : { kind: "look" });
    }
    case "clear":
      return act({ kind: action, address: Number(value) });
    case "line":
      return typeInRun(request, id, () => ({ text: singleLine(value), isTyped: true }));
    case "key":
      if (!value) return act({ kind: "look" });
      return typeInRun(request, id, (run) => inputOfKey(value, run.buttons));
  }
  throw new Refusal("refusal-unknown-control");
}

async function control(request: Request, id = "", action = "", value = ""): Promise<Answer> {
  if (action === "ask")
    return ask(customId("debug", id, value), await promptFor(request, id, value));
  if (action === "output") {
    const { printed = "" } = await actOnRun(request, id, { kind: "output" });
    return whisper({ files: [outputFile(request.toPlayer, printed)] });
  }
  if (action === "share") {
    const shared = await shareRun(request, id);
    return reply(renderSharedRun(request.toChannel, shared.id, shared.result, request.player.name));
  }
  return update(renderDebugger(request.toPlayer, await carryOut(request, id, action, value)));
}

async function suggestGames(typing: Typing): Promise<Choice[]> {
  const { arcade, venue, toPlayer: t, typed } = typing;
  const builtIn = builtInGames(arcade).map(({ name }) => ({
    name: t(`game-${name}`),
    value: name,
  }));
  const cartridges = await suggestCartridges(typing, listCartridges(arcade, venue));
  return [
    ...matching(builtIn, typed),
    ...cartridges.map(({ name, value }) => ({
      name,
      value: builtInNamed(arcade, value) ? CARTRIDGE + value : value,
    })),
  ];
}

const show = ({ toPlayer }: Request, result: RunResult, tip?: string): Answer =>
  whisper(renderDebugger(toPlayer, result, tip));

export const debugCommand: Command = {
  name: "debug",
  whispers: true,
  run: withOptions(
    { game: { type: "string", about: "command-game", required: true, suggest: suggestGames } },
    async (request, { game: name }) => {
      const game = builtInNamed(request.arcade, name);
      const result = await (game
        ? debugBuiltIn(request, game)
        : debugCartridge(request, name.replace(CARTRIDGE, "")));
      return show(request, result);
    },
  ),
  controls: {
    debug: control,
    copy: async (request, id = "") => show(request, await openShared(request, id)),
    async crashed(request, target = "") {
      const result = await debugCrash(request, slotOf(request, cartridgeView, target));
      return show(request, result);
    },
    async ended(request, id = "", crash = "") {
      const result = await debugFinished(request, id, crash !== "");
      const tip = crash ? undefined : request.toPlayer(`debugger-tip-${result.run.game}`);
      return show(request, result, tip);
    },
  },
};
