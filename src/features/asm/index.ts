import type { Feature } from "../../bot/feature.js";
import { asmCommand, runAsArm } from "./discord/command.js";

export const asm: Feature = { commands: [asmCommand], messageCommands: [runAsArm] };
