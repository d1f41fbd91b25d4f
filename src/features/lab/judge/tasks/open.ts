/** Types an example into an open exercise's hand-in, a line at each wait, as a person would. */

import { keystrokes } from "../../../../emulator/keyboard.js";
import { bytesOfText } from "../../exercise/cases.js";
import { INPUT } from "../../exercise/manifest.js";
import { observedText } from "../values.js";
import { asOutput, type Ending, giveInput, type Scene, type Task } from "./task.js";

async function typeLines({ turn, manifest, trial, output, finish }: Scene): Promise<Ending> {
  const input = bytesOfText(manifest, trial.values[INPUT]).toString();
  let stop = await finish();
  for (const text of input ? input.replace(/\r?\n$/, "").split(/\r?\n/) : []) {
    if (stop.kind !== "waiting") break;
    const { keys, echo } = keystrokes(turn.process.kernel, { text, isTyped: true });
    output.push(echo);
    giveInput(turn, keys as Buffer, false);
    stop = await finish();
  }
  if (stop.kind === "waiting") {
    const waiting = { stop, parts: [asOutput(output)] };
    giveInput(turn, Buffer.alloc(0), true);
    stop = await finish();
    // A game seldom expects its input to end, and then prompts for ever. That is no fault of its own.
    if (stop.kind !== "exited") return waiting;
  }
  const status = stop.kind === "exited" ? [observedText("status", String(stop.status))] : [];
  return { stop, parts: [...status, asOutput(output)] };
}

export const openTask: Task = (scene) => ({ run: () => typeLines(scene) });
