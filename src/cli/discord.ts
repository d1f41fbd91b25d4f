import { type Credentials, TOKEN_ADVICE } from "../bot/application.js";
import { SetupError } from "../core/errors.js";
import type { Settings } from "./settings.js";

export function requireToken({ DISCORD_TOKEN: token }: Settings): string {
  if (token) return token;
  throw new SetupError(
    `DISCORD_TOKEN is not set, in the environment or in .env. ${TOKEN_ADVICE}\nTo play without Discord, run: armcade playground`,
  );
}

export function credentialsOf(settings: Settings): Credentials {
  return { token: requireToken(settings), apiUrl: settings.DISCORD_API_URL };
}
