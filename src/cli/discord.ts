import { type Credentials, RejectedError, readGateway, TOKEN_ADVICE } from "../bot/application.js";
import { SetupError } from "../core/errors.js";
import type { Settings } from "./settings.js";

export function asSetupError(error: unknown): unknown {
  return error instanceof RejectedError ? new SetupError(error.message) : error;
}

export function requireToken({ DISCORD_TOKEN: token }: Settings): string {
  if (token) return token;
  throw new SetupError(
    `DISCORD_TOKEN is not set, in the environment or in .env. ${TOKEN_ADVICE}\nTo play without Discord, run: armcade playground`,
  );
}

export function credentialsOf(settings: Settings): Credentials {
  return { token: requireToken(settings), apiUrl: settings.DISCORD_API_URL };
}

/** Tries the token, without connecting. */
export function greetDiscord(settings: Settings): ReturnType<typeof readGateway> {
  return readGateway(credentialsOf(settings)).catch((error) => Promise.reject(asSetupError(error)));
}
