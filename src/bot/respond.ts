import {
  type APIMessage,
  InteractionResponseType as Callback,
  type DiscordAPIError,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult as Posted,
  type REST,
  type RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { sum } from "es-toolkit/math";
import type { Logger } from "pino";
import { translatorFor } from "../core/wording/translate.js";
import { withFallback } from "../store/timeout.js";
import type { Choice } from "./command.js";
import { postCallback } from "./connection.js";
import type { Interaction } from "./interaction.js";
import { SUGGESTIONS_MAX } from "./limits.js";
import type { Message, Response } from "./message.js";
import { type Call, call, messageBody, messageCall, sendOrFallBack } from "./payload.js";

/** Discord allows three seconds, of which the network needs its share. */
const DEFER_AFTER_MS = 2000;
/** Upload time counts toward the three seconds. This many bytes take 0.3 s at 2 Mbit/s. */
const DEFER_ABOVE_BYTES = 75_000;
const WITH_RESPONSE = "?with_response=true";

const ALREADY_ACKNOWLEDGED = 40060 satisfies RESTJSONErrorCodes;

type Kind = Exclude<Response["kind"], "modal">;

const DEFERRALS: Record<Kind, object> = {
  update: { type: Callback.DeferredMessageUpdate },
  reply: { type: Callback.DeferredChannelMessageWithSource, data: {} },
  whisper: {
    type: Callback.DeferredChannelMessageWithSource,
    data: { flags: MessageFlags.Ephemeral },
  },
};

/** The message that an answer became. */
export interface Landed {
  readonly message: string;
  /** The message is the interaction's `@original`, and not a follow-up. */
  readonly isOriginal: boolean;
  /** A server can make an answer private that was meant for everyone. */
  readonly isPrivate: boolean;
}

function landedAs(posted: unknown, isOriginal: boolean): Landed {
  const { id, flags = 0 } = posted as APIMessage;
  return { message: id, isOriginal, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
}

function isLarge(answer: Response): boolean {
  const files = answer.kind === "modal" ? [] : (answer.message.files ?? []);
  // Only a board's picture is made lazily, and those pictures are small.
  const sizes = files.map(({ bytes }) => (typeof bytes === "function" ? 0 : bytes.length));
  return sum(sizes) > DEFER_ABOVE_BYTES;
}

/** Gives one interaction its answer. */
export class Responder {
  /** The message of a button or menu, or of the one that opened a modal. */
  private readonly tapped: Landed | undefined;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Interaction,
    private readonly log: Logger,
  ) {
    this.tapped = interaction.message && landedAs(interaction.message, true);
  }

  /**
   * Acknowledges exactly once: with the answer itself, unless that might be too late.
   * @param whispers an answer that is not known yet may be private
   */
  async respond(answering: Promise<Response>, whispers: boolean): Promise<Landed | undefined> {
    const answer = await withFallback(DEFER_AFTER_MS, answering, () => undefined);
    if (answer && !isLarge(answer)) return this.answerAtOnce(answer);
    const expected = this.tapped ? "update" : whispers ? "whisper" : "reply";
    const landed = await this.answerLate(answering, answer ? this.kindOf(answer) : expected);
    // A modal cannot be deferred. An apology was sent instead, and is not a board.
    return (await answering).kind === "modal" ? undefined : landed;
  }

  async suggest(all: readonly Choice[]): Promise<void> {
    const data = { choices: all.slice(0, SUGGESTIONS_MAX) };
    const type = Callback.ApplicationCommandAutocompleteResult;
    await this.acknowledge(await call({ type, data }));
  }

  followUp(message: Message, kind: Kind): Promise<Landed> {
    const { application_id: applicationId, token } = this.interaction;
    return this.orFallBack(message, async (sent) => {
      const request = await messageCall(sent, kind === "whisper");
      return landedAs(await this.rest.post(Routes.webhook(applicationId, token), request), false);
    });
  }

  private get original(): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }

  private kindOf({ kind }: Response): Kind {
    if (kind === "modal") return "whisper";
    return kind === "update" && !this.tapped ? "reply" : kind;
  }

  /** Undefined if Discord already had an earlier attempt, whose response was lost. */
  private acknowledge(request: Call, query = ""): Promise<unknown> {
    const { id, token } = this.interaction;
    return postCallback(this.rest, `/interactions/${id}/${token}/callback${query}`, request).catch(
      (error) => (error.code === ALREADY_ACKNOWLEDGED ? undefined : Promise.reject(error)),
    );
  }

  private orFallBack<Result>(
    message: Message,
    send: (message: Message) => Promise<Result>,
  ): Promise<Result> {
    const t = translatorFor(this.interaction.locale);
    return sendOrFallBack(message, { t, log: this.log }, send);
  }

  private async answerAtOnce(answer: Response): Promise<Landed | undefined> {
    if (answer.kind === "modal") {
      await this.acknowledge(await call({ type: Callback.Modal, data: answer.modal }));
      return undefined;
    }
    const kind = this.kindOf(answer);
    const type = kind === "update" ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    // An update's message is known already.
    const query = answer.needsId && kind !== "update" ? WITH_RESPONSE : undefined;
    const posted = await this.orFallBack(answer.message, async (sent) => {
      const data = messageBody(sent, kind === "whisper");
      return this.acknowledge(await call({ type, data }, sent.files), query);
    });
    if (!query) return kind === "update" ? this.tapped : undefined;
    if (!posted) return landedAs(await this.rest.get(this.original, { auth: false }), true);
    const { interaction } = posted as Posted;
    const { response_message_id: id, response_message_ephemeral: isPrivate = false } = interaction;
    return id ? { message: id, isOriginal: true, isPrivate } : undefined;
  }

  private async answerLate(answering: Promise<Response>, deferredAs: Kind): Promise<Landed> {
    const deferring = this.acknowledge(await call(DEFERRALS[deferredAs]));
    // A failure is thrown below, after the answer has been awaited.
    deferring.catch(() => {});
    const answer = await answering;
    await deferring;

    const kind = this.kindOf(answer);
    const apology = { content: translatorFor(this.interaction.locale)("failure-too-long") };
    const message = answer.kind === "modal" ? apology : answer.message;
    if (kind === deferredAs) {
      return this.orFallBack(message, async (sent) =>
        landedAs(await this.rest.patch(this.original, await messageCall(sent)), true),
      );
    }
    return deferredAs === "update"
      ? this.followUp(message, kind)
      : this.replacePlaceholder(message, kind);
  }

  /**
   * A follow-up would fill the deferral's placeholder and inherit its visibility, so an edit fills
   * it first. It is deleted last, since Discord has refused follow-ups to a deleted placeholder.
   */
  private async replacePlaceholder(message: Message, kind: Kind): Promise<Landed> {
    const { rest } = this;
    try {
      await rest.patch(this.original, await messageCall({ content: "…" }));
    } catch (error) {
      // Someone has deleted it already.
      if ((error as DiscordAPIError).status === 404) return this.followUp(message, kind);
      throw error;
    }
    return this.followUp(message, kind).finally(() =>
      rest
        .delete(this.original, { auth: false })
        .catch((err) => this.log.warn({ err }, "A placeholder could not be deleted")),
    );
  }
}
