import {
  type APIComponentInMessageActionRow,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { isVisibleTo } from "./channels.js";
import { type Definition, InputError, readValue, splitLine, type Typed } from "./command-line.js";
import type { Interaction } from "./interaction.js";
import {
  type Actor,
  APPLICATION_ID,
  type Message,
  type Modal,
  type NamedFile,
  ROLES,
  type Role,
  type ServerChannel,
} from "./model.js";
import {
  channelPayload,
  filePayload,
  messagePayload,
  rolePayload,
  userPayload,
} from "./payloads.js";
import { CONTENT_MAX } from "./rules.js";
import type { StandIn } from "./stand-in.js";

/** What a command's options name, by id. */
type Resolved = Record<"users" | "roles" | "channels" | "attachments", Record<string, object>>;

function commandData({ runnable }: Typed, options: object[], resolved?: Resolved): object {
  const [name, subcommand] = runnable.path.split(" ");
  const nested = subcommand ? [{ type: Type.Subcommand, name: subcommand, options }] : options;
  return { id: APPLICATION_ID, type: 1, name, options: nested, resolved };
}

/** A button is pressed with no value, and so is a menu that is being cleared. */
function offers(control: APIComponentInMessageActionRow, value: string | undefined): boolean {
  if ("disabled" in control && control.disabled) return false;
  if (!("options" in control)) return value === undefined;
  if (value === undefined) return "min_values" in control && control.min_values === 0;
  return control.options.some((option) => option.value === value);
}

/** One person's Discord app. It sends only what the real one would let them. */
export class Client {
  constructor(
    private readonly discord: StandIn,
    readonly actor: Actor,
    /** The users that a user option can name. */
    readonly users: readonly Actor["user"][] = [actor.user],
  ) {}

  get commands(): Definition[] {
    return this.discord.application.commandsFor(this.actor);
  }

  get messageCommands(): Definition[] {
    return this.discord.application.messageCommandsFor(this.actor);
  }

  get roles(): Role[] {
    const { guild } = this.actor;
    return guild ? [{ id: guild, name: "@everyone" }, ...ROLES] : [];
  }

  get channels(): ServerChannel[] {
    return [...this.discord.serverChannels.values()].filter(
      ({ guild }) => guild === this.actor.guild,
    );
  }

  /** Posts the player's own message. The bot has no intents, so it is not told. */
  say(text: string, file?: NamedFile): Message {
    const content = text.trim();
    if (content.length > CONTENT_MAX)
      throw new InputError(
        `Discord takes messages of up to ${CONTENT_MAX} characters, and this has ${content.length}. Attach it as a file.`,
      );
    return this.discord.channels.postAs(this.actor, content, file ? [file] : []);
  }

  /** Picks a command from the message's Apps menu. */
  messageCommand(name: string, { id }: Message): Interaction {
    const { actor, discord } = this;
    const command = this.messageCommands.find((each) => each.name === name);
    if (!command)
      throw new InputError(`Discord does not offer ${name} to ${actor.user.name} here.`);
    const message = discord.channels.get(actor.channel, id);
    if (!message || !isVisibleTo(actor, message))
      throw new InputError("That message is gone, or this player cannot see it.");
    const data = {
      id: APPLICATION_ID,
      type: ApplicationCommandType.Message,
      name,
      target_id: id,
      resolved: { messages: { [id]: messagePayload(message, discord.origin) } },
    };
    return discord.interact(actor, InteractionType.ApplicationCommand, data, {
      command: name,
      target: id,
    });
  }

  /** @param file for the command's attachment option */
  command(line: string, file?: NamedFile): Interaction {
    const typed = splitLine(this.commands, line);
    if (!typed) throw new InputError(this.whyNoCommand(line));
    if (file && !typed.runnable.options.some(({ type }) => type === Type.Attachment))
      throw new InputError(
        `/${typed.runnable.path} takes no file. Take ${file.filename} off, or choose a command that does.`,
      );
    const resolved: Resolved = { users: {}, roles: {}, channels: {}, attachments: {} };
    const options = typed.runnable.options.flatMap((option) => {
      const { name, type } = option;
      const text = typed.values.find((value) => value.option === option)?.text;
      if (type === Type.Attachment && file) {
        const hosted = this.discord.host(file.filename, file.bytes);
        resolved.attachments[hosted.id] = filePayload(hosted, this.discord.origin);
        return { name, type, value: hosted.id };
      }
      if (type === Type.Attachment || !text) {
        if (!option.required) return [];
        throw new InputError(`/${typed.runnable.path} needs its ${name}: ${option.description}`);
      }
      const value = readValue(option, text, this);
      const user = type === Type.User && this.users.find(({ id }) => id === value);
      if (user) resolved.users[user.id] = userPayload(user);
      const role = type === Type.Role && this.roles.find(({ id }) => id === value);
      if (role) resolved.roles[role.id] = rolePayload(role);
      const channel = type === Type.Channel && this.channels.find(({ id }) => id === value);
      if (channel) resolved.channels[channel.id] = channelPayload(channel, this.actor);
      return { name, type, value };
    });
    const data = commandData(typed, options, resolved);
    return this.discord.interact(this.actor, InteractionType.ApplicationCommand, data, {
      command: typed.runnable.path,
    });
  }

  private whyNoCommand(line: string): string {
    const [, name = ""] = /^\/(\S+)/.exec(line.toLowerCase()) ?? [];
    const reason = this.discord.application.whyNotOffered(name, this.actor);
    return reason
      ? `Discord does not offer /${name} to ${this.actor.user.name} here: ${reason}.`
      : "That is not a whole command. Type / and pick one of the suggestions.";
  }

  /** Asks the bot for suggestions for the last option of the line. */
  autocomplete(typed: Typed, focused: Typed["values"][number]): Interaction {
    const { name, type } = focused.option;
    const data = commandData(typed, [{ name, type, value: focused.text, focused: true }]);
    return this.discord.interact(this.actor, InteractionType.ApplicationCommandAutocomplete, data);
  }

  /** @param value for a menu, the chosen option */
  press(message: Message, customId: string, value?: string): Interaction {
    const control = message.components
      .flatMap((row) => row.components)
      .find((component) => "custom_id" in component && component.custom_id === customId);
    if (!control || !offers(control, value)) {
      throw new InputError("That control is not on the message any more.");
    }
    const data = {
      custom_id: customId,
      component_type: control.type,
      values: value === undefined ? [] : [value],
    };
    const { actor, discord } = this;
    return discord.interact(actor, InteractionType.MessageComponent, data, undefined, message);
  }

  dismiss(message: Message): void {
    if (message.ephemeral && isVisibleTo(this.actor, message))
      this.discord.channels.dismiss(message);
  }

  /** @param source the message whose control opened the modal, if one did */
  submit(modal: Modal, values: readonly string[], source?: Message): Interaction {
    const components = modal.components.map((label, index) => ({
      type: ComponentType.Label,
      id: 2 * index + 1,
      component: {
        type: ComponentType.TextInput,
        id: 2 * index + 2,
        custom_id: "component" in label ? label.component.custom_id : "",
        value: values[index] ?? "",
      },
    }));
    const data = { custom_id: modal.custom_id, components };
    return this.discord.interact(this.actor, InteractionType.ModalSubmit, data, undefined, source);
  }
}
