import { Locale } from "discord.js";
import type { WebSocket } from "ws";
import { isVisibleTo } from "./discord/channels.js";
import { Client } from "./discord/client.js";
import { type Definition, localized } from "./discord/command-line.js";
import type { Interaction } from "./discord/interaction.js";
import type { Message } from "./discord/model.js";
import type { StandIn } from "./discord/stand-in.js";
import type { FromPage, Numbered, Target, ToPage } from "./page/protocol.js";
import { suggest, suggestCommands } from "./suggestions.js";
import { messageView, modalView } from "./views.js";
import { actorAt, CHANNELS, PLAYERS } from "./world.js";

const LOCALES: readonly string[] = Object.values(Locale);

/** One open page: who is looking at which channel, and what they do there. */
export class Tab {
  private client: Client;

  constructor(
    private readonly discord: StandIn,
    private readonly socket: WebSocket,
  ) {
    this.client = new Client(discord, actorAt(0, 0), PLAYERS);
    const onRemove = ({ id }: Message): void => this.send({ type: "removed", id });
    const onChange = (message: Message): void => {
      if (message.dismissed) onRemove(message);
      if (isVisibleTo(this.client.actor, message))
        this.send({ type: "message", message: messageView(message, this.client) });
    };
    discord.channels.on("change", onChange).on("remove", onRemove);
    socket.on("close", () => discord.channels.off("change", onChange).off("remove", onRemove));
    socket.on("error", () => socket.terminate());
    socket.on("message", async (data) => {
      let request: Numbered | undefined;
      try {
        request = JSON.parse(String(data)) as Numbered;
        await this.receive(request);
      } catch (error) {
        const isOfComposer = request?.type === "command" || request?.type === "say";
        this.send({ type: "problem", text: (error as Error).message, isOfComposer });
      }
      if (request?.serial) this.send({ type: "finished", serial: request.serial });
    });
    const players = PLAYERS.map(({ name }) => name);
    this.send({ type: "welcome", channels: CHANNELS, players, locales: LOCALES });
  }

  private send(message: ToPage): void {
    this.socket.send(JSON.stringify(message));
  }

  private get commands(): Definition[] {
    return this.client.commands.map((each) => localized(each, this.client.actor.locale));
  }

  private showChannel(): void {
    const { actor } = this.client;
    const messages = this.discord.channels
      .visibleTo(actor)
      .map((each) => messageView(each, this.client));
    this.send({ type: "channel", messages, starters: suggestCommands(this.commands, "/") });
  }

  private async receive(request: FromPage): Promise<void> {
    const { client, discord } = this;
    const find = (id: string): Message => discord.channels.find(client.actor.channel, id);
    switch (request.type) {
      case "view": {
        const { channel, player, locale } = request;
        if (!LOCALES.includes(locale)) throw new RangeError("There is no such language.");
        this.client = new Client(discord, { ...actorAt(channel, player), locale }, PLAYERS);
        return this.showChannel();
      }
      case "suggest": {
        const suggestions = await suggest(this.commands, client, request.line);
        return this.send({ type: "suggestions", line: request.line, suggestions });
      }
      case "say":
      case "command": {
        const { line, file } = request;
        const upload = file && { filename: file.name, bytes: Buffer.from(file.base64, "base64") };
        if (request.type === "say") return void client.say(line, upload);
        return this.follow(client.command(line, upload));
      }
      case "app":
        return this.follow(client.messageCommand(request.name, find(request.message)));
      case "press":
        return this.follow(client.press(find(request.message), request.id, request.value));
      case "locate":
        return this.locate(request.target);
      case "dismiss":
        return client.dismiss(find(request.message));
      case "submit": {
        const { modal, source } = JSON.parse(request.ticket);
        return this.follow(client.submit(modal, request.values, source && find(source)));
      }
    }
  }

  private locate(target: Target): void {
    const message = this.discord.channels.get(target.channel, target.message);
    const player = PLAYERS.indexOf(this.client.actor.user);
    const channel = CHANNELS.findIndex(
      (_, at) => message && isVisibleTo(actorAt(at, player), message),
    );
    if (channel < 0) throw new Error("That message is gone, or this player cannot see it.");
    this.send({ type: "located", channel, message: target.message });
  }

  private async follow(interaction: Interaction): Promise<void> {
    const { modal, failed } = await interaction.outcome;
    if (failed) this.send({ type: "problem", text: "The application did not respond." });
    if (!modal) return;
    const ticket = JSON.stringify({ modal, source: interaction.source?.id });
    this.send({ type: "modal", modal: modalView(modal, ticket) });
  }
}
