/** What the page and its server say to each other. The page knows Discord's widgets, and no game. */

/** Where a message link leads. */
export interface Target {
  readonly channel: string;
  readonly message: string;
}

type Tag = "strong" | "em" | "u" | "s" | "code" | "pre" | "h3" | "small" | "blockquote" | "mark";

/** Parsed Markdown. The page builds elements from it, so no text is ever read as HTML. */
export interface Span {
  readonly tag?: Tag;
  /** Present for a link to a message. No other link is clickable. */
  readonly target?: Target;
  readonly children: readonly (Span | string)[];
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly description: string;
}

export interface EmbedView {
  readonly color: number | undefined;
  readonly author: string;
  readonly title: Span;
  readonly description: Span;
  readonly fields: readonly { name: Span; value: Span; inline: boolean }[];
  readonly image: FileView | undefined;
  readonly footer: string;
}

export interface ControlView {
  readonly id: string;
  readonly label: string;
  readonly disabled: boolean;
  /** Discord's button style, from 1 to 4. */
  readonly style?: number;
  /** Present for a menu. */
  readonly options?: readonly { label: string; value: string }[];
}

export interface MessageView {
  readonly id: string;
  readonly createdAt: number;
  /** The language of the reader's Discord. */
  readonly locale: string;
  readonly user: string | undefined;
  /** The user wrote it. Any other message is the bot's. */
  readonly isByUser: boolean;
  /** As it is shown, with its slash if it has one. */
  readonly command: string | undefined;
  /** The reader wrote it, or it answers them. */
  readonly isOwn: boolean;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly content: Span;
  readonly embeds: readonly EmbedView[];
  readonly files: readonly FileView[];
  readonly rows: readonly (readonly ControlView[])[];
  /** The message commands. A label is in the reader's language. */
  readonly apps: readonly { name: string; label: string }[];
}

export interface ModalView {
  /** Sent back with the answer, so that the server need not remember the modal. */
  readonly ticket: string;
  readonly title: string;
  readonly inputs: readonly {
    label: string;
    placeholder: string;
    value: string;
    maxLength: number;
    required: boolean;
    isParagraph: boolean;
  }[];
}

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line once this is chosen. */
  readonly line: string;
  /** Choosing it should ask for a file. */
  readonly wantsFile?: boolean;
}

export type FromPage =
  | { type: "view"; channel: number; player: number; locale: string }
  | { type: "suggest"; line: string }
  | { type: "command" | "say"; line: string; file?: { name: string; base64: string } }
  | { type: "app"; message: string; name: string }
  | { type: "press"; message: string; id: string; value?: string }
  | { type: "locate"; target: Target }
  | { type: "dismiss"; message: string }
  | { type: "submit"; ticket: string; values: string[] };

/** A request with a serial number is answered with `finished`, however it ends. */
export type Numbered = FromPage & { serial?: number };

/** Returns false if the server is down. */
export type Send = (request: FromPage) => boolean;

export type ToPage =
  | {
      type: "welcome";
      channels: readonly string[];
      players: readonly string[];
      locales: readonly string[];
    }
  | { type: "channel"; messages: readonly MessageView[]; starters: readonly Suggestion[] }
  | { type: "message"; message: MessageView }
  | { type: "finished"; serial: number }
  | { type: "located"; channel: number; message: string }
  | { type: "removed"; id: string }
  | { type: "suggestions"; line: string; suggestions: readonly Suggestion[] }
  | { type: "modal"; modal: ModalView }
  | { type: "problem"; text: string; isOfComposer?: boolean };
