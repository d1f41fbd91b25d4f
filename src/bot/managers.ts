import { PermissionFlagsBits } from "discord.js";
import { Refusal } from "../core/refusal.js";
import type { Request } from "./request.js";

/** Hides a command from non-managers. A server can override that, so each command checks too. */
export const FOR_MANAGERS = {
  // Discord's OpenAPI description wants an integer here, where discord.js's types say string.
  default_member_permissions: Number(PermissionFlagsBits.ManageGuild) as unknown as string,
};

/** Otherwise anyone could create a server, and have the bot keep and run their files. */
export function requireServerWithBot({ inServer, hasBot }: Request): void {
  if (!inServer) throw new Refusal("refusal-not-in-server");
  if (!hasBot) throw new Refusal("refusal-needs-bot");
}

export function requireServerManager({ inServer, managesServer }: Request): void {
  if (!inServer) throw new Refusal("refusal-not-in-server");
  if (!managesServer) throw new Refusal("refusal-not-manager");
}
