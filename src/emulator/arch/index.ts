import { aarch64 } from "./aarch64.js";
import type { Architecture } from "./architecture.js";
import { arm } from "./arm.js";

export const ARCHITECTURES: readonly Architecture[] = [arm, aarch64];
