import { PermissionFlagsBits } from "discord.js";
import { Objection, type Request } from "./request.js";

/** Hides a command from the others. A server can undo that, so each also calls `requireManager`. */
export const FOR_MANAGERS = {
  // Discord's OpenAPI description wants an integer here, where discord.js's types say string.
  default_member_permissions: Number(PermissionFlagsBits.ManageGuild) as unknown as string,
};

/** @param whatNeeds as in "Word lists need" */
export function requireManager({ managesServer }: Request, whatNeeds: string): void {
  if (managesServer) return;
  throw new Objection(`${whatNeeds} the Manage Server permission. Ask someone who has it.`);
}
