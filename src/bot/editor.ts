import { REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { z } from "zod";
import { MINUTE } from "../core/calendar.js";
import { restOptions } from "./connection.js";
import type { Message } from "./message.js";
import { messageCall } from "./payload.js";

export const addressSchema = z.object({
  channel: z.string(),
  message: z.string(),
  /** An interaction's token. It is a credential, so keep it out of logs. */
  token: z.string(),
  tokenAt: z.number(),
  /** With this token, the message is addressed as `@original` and not by its id. */
  isOriginal: z.boolean(),
});

/** Where a message is, and how to edit it. */
export type Address = z.infer<typeof addressSchema>;

const TOKEN_LIFETIME = 15 * MINUTE;

/** Edits the bot's earlier messages, as far as Discord allows. */
export class Editor {
  /**
   * Calls with an interaction's token are exempt from Discord's global rate limit. discord.js would
   * count them anyway, and keep a handler for each token for an hour, so they have their own
   * client.
   */
  private readonly byToken: REST;

  constructor(private readonly asBot: REST) {
    this.byToken = new REST({
      ...restOptions(asBot.options.api),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: MINUTE / 4,
    });
  }

  /**
   * Returns false if there is no way to try, and throws if Discord refuses.
   * @param botMayEdit the message is public, in a channel that the bot can see
   */
  async edit(
    application: string,
    address: Address,
    message: Message,
    botMayEdit: boolean,
  ): Promise<boolean> {
    const { channel, message: id, token, tokenAt, isOriginal } = address;
    if (Date.now() < tokenAt + TOKEN_LIFETIME) {
      try {
        const route = Routes.webhookMessage(application, token, isOriginal ? "@original" : id);
        await this.byToken.patch(route, await messageCall(message));
        return true;
      } catch (error) {
        const isGone = (error as { code?: unknown }).code === RESTJSONErrorCodes.UnknownMessage;
        if (isGone || !botMayEdit) throw error;
      }
    }
    if (!botMayEdit) return false;
    const request = { ...(await messageCall(message)), auth: true };
    await this.asBot.patch(Routes.channelMessage(channel, id), request);
    return true;
  }
}
