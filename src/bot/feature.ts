import type { Arcade, Forgetting } from "../core/arcade.js";
import type { Credentials } from "./application.js";
import type { Command, Handling, MessageCommand } from "./command.js";
import type { Editor } from "./editor.js";

/** All that one folder of `features/` adds to the bot. */
export interface Feature extends Forgetting {
  readonly commands?: readonly Command[];
  readonly messageCommands?: readonly MessageCommand[];
  /** Controls that belong to no command. */
  readonly controls?: readonly Handling[];
  /** What it does by the clock, from the bot's start until `bot.stopping`. Never throws. */
  keepTime?(bot: Host): Promise<unknown>;
}

/** One running bot, as its features see it. */
export interface Host extends Credentials {
  readonly arcade: Arcade;
  readonly features: readonly Feature[];
  readonly pictures: boolean;
  /** The one server to register the commands in, if they are not global. */
  readonly guildId?: string;
  readonly shard: { readonly id: number; readonly count: number };
  readonly editor: Editor;
  readonly stopping: AbortSignal;
  /** Whether this shard runs the venue's background work, such as judging. */
  isOwn(venue: string): boolean;
  /** Resolves when the players who are waiting now have their answers. */
  answered(): Promise<unknown>;
}
