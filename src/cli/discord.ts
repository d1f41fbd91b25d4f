import { type Credentials, TOKEN_ADVICE } from "../bot/application.js";
import { SetupError } from "../core/errors.js";
import type { Settings } from "./settings.js";

export function credentialsOf({ DISCORD_TOKEN, DISCORD_API_URL }: Settings): Credentials {
  if (DISCORD_TOKEN) return { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL };
  throw new SetupError(
    `DISCORD_TOKEN is not set, in the environment or in .env. ${TOKEN_ADVICE}\nTo play without Discord, run: armcade playground`,
  );
}
