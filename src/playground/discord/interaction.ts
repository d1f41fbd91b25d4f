import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { InteractionResponseType as Callback, InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Channels, Upload } from "./channels.js";
import {
  type Actor,
  ApiError,
  type Invocation,
  type Message,
  type MessageBody,
  type Modal,
  type Outcome,
  snowflake,
} from "./model.js";
import { enforce, invalid, modalRules, suggestionRules } from "./rules.js";

const DEADLINE_MS = 3000;
const TOKEN_LIFETIME_MS = 15 * 60 * 1000;
const USER_INSTALL_FOLLOW_UPS = 5;
const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATES = [Callback.UpdateMessage, Callback.DeferredMessageUpdate];

/** What a token needs in order to outlast a restart. */
export interface SavedInteraction
  extends Pick<Interaction, "id" | "createdAt" | "token" | "actor" | "type" | "acknowledgedBy"> {
  readonly originalId: string | undefined;
  readonly followUps: ReadonlySet<string>;
}

/** One interaction, from its dispatch to the last use of its token. */
export class Interaction {
  readonly id = snowflake();
  readonly createdAt = Date.now();
  readonly token = randomUUID();
  /** Settles with the first thing that the actor would see: not a deferral, but what follows it. */
  readonly outcome: Promise<Outcome>;
  /** The type of the callback that acknowledged the interaction. */
  acknowledgedBy: Callback | undefined;
  private originalId: string | undefined;
  private expired = false;
  private lostPlaceholder = false;
  private readonly followUps = new Set<string>();
  private readonly deadline: NodeJS.Timeout;
  private settle: (outcome: Outcome) => void = () => {};

  constructor(
    private readonly channels: Channels,
    readonly actor: Actor,
    readonly type: InteractionType,
    private readonly invocation: Invocation | undefined,
    /** The message that was tapped. */
    readonly source: Message | undefined,
  ) {
    this.outcome = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.deadline = setTimeout(() => this.expire(), DEADLINE_MS).unref();
  }

  static restore(channels: Channels, saved: SavedInteraction): Interaction {
    const { actor, type } = saved;
    return Object.assign(new Interaction(channels, actor, type, undefined, undefined), saved);
  }

  save(): SavedInteraction {
    const { id, createdAt, token, actor, type, acknowledgedBy, originalId, followUps } = this;
    return { id, createdAt, token, actor, type, acknowledgedBy, originalId, followUps };
  }

  /** When its token stops working. */
  get expiresAt(): number {
    return this.createdAt + TOKEN_LIFETIME_MS;
  }

  get original(): Message | undefined {
    return this.channels.get(this.actor.channel, this.originalId);
  }

  expire(): void {
    this.expired = true;
    this.settle({ failed: true });
  }

  acknowledge({ type, data }: { type: Callback; data?: MessageBody }, uploads: Upload[]): void {
    if (this.acknowledgedBy)
      throw new ApiError(400, 40060, "Interaction has already been acknowledged.");
    if (this.expired) throw new ApiError(404, 10062, "Unknown interaction");
    if (!this.allowedCallbacks().includes(type))
      throw invalid(`callback ${type} does not answer this`);
    const outcome = this.apply(type, data ?? {}, uploads);
    this.acknowledgedBy = type;
    clearTimeout(this.deadline);
    if (outcome) this.settle(outcome);
  }

  findOriginal(): Message {
    if (!this.acknowledgedBy) throw new ApiError(404, 10015, "Unknown Webhook");
    return this.channels.find(this.actor.channel, this.originalId);
  }

  editOriginal(body: MessageBody, uploads: Upload[]): Message {
    return this.show(this.channels.edit(this.findOriginal(), body, uploads));
  }

  deleteOriginal(): void {
    const original = this.findOriginal();
    this.lostPlaceholder = original.loading;
    this.channels.remove(original);
  }

  followUp(body: MessageBody, uploads: Upload[]): Message {
    if (!this.acknowledgedBy) throw new ApiError(404, 10015, "Unknown Webhook");
    // Straight after a deferred reply, a follow-up fills the placeholder and keeps its visibility.
    if (this.original?.loading) return this.editOriginal(body, uploads);
    if (this.lostPlaceholder) throw new ApiError(404, 10008, "Unknown Message");
    if (this.actor.byUserInstall && this.followUps.size >= USER_INSTALL_FOLLOW_UPS)
      throw new ApiError(400, 40094, "This interaction has had all of its follow-ups");
    const message = this.channels.post(this.actor, undefined, body.flags, body, uploads);
    this.followUps.add(message.id);
    return this.show(message);
  }

  editFollowUp(id: string, body: MessageBody, uploads: Upload[]): Message {
    const own = this.followUps.has(id) ? id : undefined;
    return this.channels.edit(this.channels.find(this.actor.channel, own), body, uploads);
  }

  private show(message: Message): Message {
    // An ellipsis says no more than the deferral did.
    if (message.content !== "…") this.settle({ message });
    return message;
  }

  private allowedCallbacks(): Callback[] {
    if (this.type === InteractionType.ApplicationCommandAutocomplete) {
      return [Callback.ApplicationCommandAutocompleteResult];
    }
    const modal = this.type === InteractionType.ModalSubmit ? [] : [Callback.Modal];
    return [...REPLIES, ...modal, ...(this.source ? UPDATES : [])];
  }

  private apply(type: Callback, data: MessageBody, uploads: Upload[]): Outcome | undefined {
    const { actor, channels, invocation, source } = this;
    switch (type) {
      case Callback.Modal:
        enforce(modalRules, data);
        return { modal: channels.showModal(actor, data as unknown as Modal) };
      case Callback.ApplicationCommandAutocompleteResult:
        enforce(suggestionRules, data);
        return data as Outcome;
      case Callback.DeferredChannelMessageWithSource:
        this.originalId = channels.post(actor, invocation, data.flags).id;
        return undefined;
      case Callback.DeferredMessageUpdate:
        this.originalId = source?.id;
        return undefined;
      case Callback.UpdateMessage:
        this.originalId = channels.edit(channels.find(actor.channel, source?.id), data, uploads).id;
        return { message: this.original };
      default:
        this.originalId = channels.post(actor, invocation, data.flags, data, uploads).id;
        return { message: this.original };
    }
  }
}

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
