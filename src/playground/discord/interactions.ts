import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Interaction } from "./interaction.js";
import { ApiError } from "./model.js";

/** The recent interactions, by token. */
export class Interactions extends EventEmitter<{ use: [interaction: Interaction] }> {
  private readonly byToken = new LRUCache<string, Interaction>({ max: 10_000 });

  add(interaction: Interaction): void {
    this.byToken.set(interaction.token, interaction);
  }

  /** Does what the bot asks with a token, if the token is still valid. */
  use<Result>(token: string, act: (interaction: Interaction) => Result): Result {
    const interaction = this.byToken.get(token);
    if (!interaction || Date.now() > interaction.expiresAt)
      throw new ApiError(401, 50027, "Invalid Webhook Token");
    const result = act(interaction);
    this.emit("use", interaction);
    return result;
  }
}
