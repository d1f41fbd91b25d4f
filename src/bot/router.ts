import {
  type Interaction,
  type PermissionResolvable,
  PermissionFlagsBits as Permissions,
  type RepliableInteraction,
} from "discord.js";
import type { Logger } from "pino";
import type { Arcade } from "../arcade/arcade.js";
import { COMMANDS, CONTROLS } from "./commands/index.js";
import { TEXT_FIELD } from "./components.js";
import { explain, type Outcome } from "./failures.js";
import { FloodGate } from "./flood.js";
import { type Answer, Objection, type Request, whisper } from "./request.js";
import { respond } from "./respond.js";

const MODERATOR: PermissionResolvable = [
  Permissions.ManageMessages,
  Permissions.ModerateMembers,
  Permissions.ManageGuild,
];

export interface RouterOptions {
  readonly arcade: Arcade;
  readonly log: Logger;
  readonly pictures: boolean;
  readonly apiUrl?: string;
  /** Called once for each interaction, when it is done with. */
  readonly observe?: (outcome: Outcome | "undelivered", seconds: number) => void;
}

function requestOf(interaction: RepliableInteraction, options: RouterOptions): Request {
  const { channelId, guildId, member, memberPermissions, user } = interaction;
  if (!channelId) throw new Objection("Games need a channel. Try this in a server or a DM.");
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return {
    arcade: options.arcade,
    place: { venue: guildId ?? channelId, channel: channelId },
    player: {
      id: user.id,
      name: nickname ?? user.displayName,
      moderator: memberPermissions?.any(MODERATOR) ?? false,
    },
    inServer: guildId !== null,
    managesServer: memberPermissions?.has(Permissions.ManageGuild) ?? false,
    pictures: options.pictures && interaction.appPermissions.has(Permissions.AttachFiles),
    apiUrl: options.apiUrl,
  };
}

async function dispatch(interaction: RepliableInteraction, request: Request): Promise<Answer> {
  if (interaction.isChatInputCommand()) {
    const command = COMMANDS.get(interaction.commandName);
    if (command) return command.run(request, interaction.options);
  } else if ("customId" in interaction) {
    const [name = "", ...args] = interaction.customId.split(":");
    if (interaction.isStringSelectMenu()) args.push(...(interaction.values[0] ?? "").split(":"));
    if (interaction.isModalSubmit()) args.push(interaction.fields.getTextInputValue(TEXT_FIELD));
    const control = CONTROLS.get(name);
    if (control) return control(request, ...args);
  }
  throw new Objection("This version of Armcade does not know that. `/help` lists what it does.");
}

/** Returns the handler of every interaction. It never throws. */
export function createRouter(options: RouterOptions): (interaction: Interaction) => Promise<void> {
  const { arcade, log, observe } = options;
  const gate = new FloodGate();

  return async (interaction: Interaction): Promise<void> => {
    const began = performance.now();
    const command =
      "commandName" in interaction ? COMMANDS.get(interaction.commandName) : undefined;
    const context = { command: command?.name, channel: interaction.channelId };
    let outcome: Outcome | "undelivered" = "answered";

    const answer = async (asked: RepliableInteraction): Promise<Answer> => {
      try {
        const request = requestOf(asked, options);
        const { place, player } = request;
        return await gate.admit(place.channel, player.id, () => dispatch(asked, request));
      } catch (err) {
        const failure = explain(err, arcade.catalog);
        outcome = failure.outcome;
        if (outcome === "failed") log.error({ err, ...context }, "A request failed");
        return whisper({ content: failure.text });
      }
    };

    try {
      if (interaction.isAutocomplete()) {
        const typed = interaction.options.getFocused();
        await interaction.respond(command?.suggest?.(arcade.catalog, typed) ?? []);
      } else if (interaction.isRepliable()) {
        await respond(interaction, answer(interaction), command?.whispers ?? false);
      }
    } catch (err) {
      outcome = "undelivered";
      log.warn({ err, ...context }, "Discord did not take an answer; any move stands");
    }
    observe?.(outcome, (performance.now() - began) / 1000);
  };
}
