import { PermissionFlagsBits } from "discord.js";
import {
  type Actor,
  ASSISTANTS,
  DEFAULT_PERMISSIONS,
  type ServerChannel,
  STUDENTS,
} from "./discord/model.js";

const SERVER = "200000000000000001";
const GROUP = "510000000000000000";
const MANAGER =
  DEFAULT_PERMISSIONS | PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageMessages;

/** The first player manages the server, the second is a student, and the third an assistant. The ids are fixed, so that games outlast a restart. */
export const PLAYERS: readonly Actor["user"][] = ["Player One", "Player Two", "Player Three"].map(
  (name, index) => ({ id: `30000000000000000${index}`, name }),
);

export const SERVER_CHANNELS: readonly ServerChannel[] = ["arcade", "lounge", "puzzles"].map(
  (name, index) => ({ id: `40000000000000000${index}`, guild: SERVER, name }),
);

/** The server's channels, then each player's own DM with the bot, then a group DM without the bot. */
export const CHANNELS: readonly string[] = [
  ...SERVER_CHANNELS.map(({ name }) => `#${name}`),
  "@Armcade",
  "Group",
];

export function actorAt(channel: number, player: number): Actor {
  const user = PLAYERS[player];
  if (!user || !CHANNELS[channel]) throw new RangeError("There is no such player or channel.");
  if (CHANNELS[channel] === "Group") return { user, channel: GROUP, byUserInstall: true };
  const inServer = SERVER_CHANNELS[channel];
  if (!inServer) return { user, channel: `50000000000000000${player}` };
  const permissions = player === 0 ? MANAGER : DEFAULT_PERMISSIONS;
  const roles = [[], [STUDENTS.id], [ASSISTANTS.id]][player];
  return { user, guild: SERVER, channel: inServer.id, permissions, roles };
}
