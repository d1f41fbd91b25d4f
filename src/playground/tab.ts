import { Locale } from "discord.js";
import type { WebSocket } from "ws";
import { Client } from "./discord/client.js";
import { localized } from "./discord/command-line.js";
import type { Interaction } from "./discord/interaction.js";
import type { Message, Outcome } from "./discord/model.js";
import type { StandIn } from "./discord/stand-in.js";
import type { FromPage, ToPage } from "./page/protocol.js";
import { suggest, suggestCommands } from "./suggestions.js";
import { messageView, modalView } from "./views.js";
import { actorAt, CHANNELS, PLAYERS } from "./world.js";

const SHOWN_MESSAGES = 30;

/** One open page: who is looking at which channel, and what they do there. */
export class Tab {
  private client: Client;
  private openModal: { modal: NonNullable<Outcome["modal"]>; source?: Message } | undefined;

  constructor(
    private readonly discord: StandIn,
    private readonly socket: WebSocket,
  ) {
    this.client = new Client(discord, actorAt(0, 0), PLAYERS);
    const onChange = (channel: string): void => {
      if (channel === this.client.actor.channel) this.showMessages();
    };
    discord.channels.on("change", onChange);
    socket.on("close", () => discord.channels.off("change", onChange));
    socket.on("error", () => socket.terminate());
    socket.on("message", async (data) => {
      let request: FromPage | undefined;
      try {
        request = JSON.parse(String(data)) as FromPage;
        await this.receive(request);
      } catch (error) {
        const line = request?.type === "command" ? request.line : undefined;
        this.send({ type: "problem", text: (error as Error).message, line });
      }
    });
    const players = PLAYERS.map(({ name }) => name);
    const starters = suggestCommands(discord.commands, "/");
    this.send({
      type: "welcome",
      channels: CHANNELS,
      players,
      locales: Object.values(Locale),
      starters,
    });
  }

  private send(message: ToPage): void {
    this.socket.send(JSON.stringify(message));
  }

  private showMessages(): void {
    const visible = this.discord.channels.visibleTo(this.client.actor).slice(-SHOWN_MESSAGES);
    this.send({ type: "messages", messages: visible.map(messageView) });
  }

  private async receive(request: FromPage): Promise<void> {
    const { client, discord, openModal } = this;
    switch (request.type) {
      case "view":
        this.client = new Client(
          discord,
          { ...actorAt(request.channel, request.player), locale: request.locale },
          PLAYERS,
        );
        return this.showMessages();
      case "suggest": {
        const commands = discord.commands.map((each) => localized(each, client.actor.locale));
        const suggestions = await suggest(commands, client, request.line);
        return this.send({ type: "suggestions", line: request.line, suggestions });
      }
      case "command": {
        const { line, file } = request;
        const upload = file && { filename: file.name, bytes: Buffer.from(file.base64, "base64") };
        return this.follow(client.command(line, upload));
      }
      case "press": {
        const message = discord.channels.find(client.actor.channel, request.message);
        return this.follow(client.press(message, request.id, request.value));
      }
      case "submit":
        this.openModal = undefined;
        if (openModal)
          return this.follow(client.submit(openModal.modal, request.values, openModal.source));
    }
  }

  private async follow(interaction: Interaction): Promise<void> {
    const { modal, failed } = await interaction.outcome;
    if (failed) this.send({ type: "problem", text: "The application did not respond." });
    if (!modal) return;
    this.openModal = { modal, source: interaction.source };
    this.send({ type: "modal", modal: modalView(modal) });
  }
}
