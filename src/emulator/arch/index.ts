import { z } from "zod";
import { aarch64 } from "./aarch64.js";
import type { Architecture } from "./architecture.js";
import { arm } from "./arm.js";

export const ARCHITECTURES: readonly Architecture[] = [arm, aarch64];

export const architectureSchema = z.enum(ARCHITECTURES.map(({ name }) => name));

export const architectureNamed = (name: Architecture["name"]): Architecture =>
  ARCHITECTURES.find((each) => each.name === name) as Architecture;
