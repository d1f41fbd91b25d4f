import type { Emulator } from "../emulator/emulator.js";
import { GIVE_UP, HINT, type Launch } from "../games/game.js";
import { closingTime, MINUTE } from "./calendar.js";
import { Refusal } from "./refusal.js";
import { isSetter, markOf, type Player, type Session, type Slot } from "./session.js";
import type { Slots } from "./slots.js";
import { firstTurn, newDeal, nextTurn } from "./turns.js";

export const IDLE_MINUTES = 10;
const DRAFTS_MAX = 5;

interface Started<State> {
  readonly session: Session<State>;
  /** False if a game was already running, and this is that one. */
  readonly isNew: boolean;
}

/** The slot has no game, or not the one that was meant. Whoever catches it knows how to start one. */
export class NoGame extends Refusal {
  constructor(readonly slot: Slot) {
    super(slot.id ? "That game is over." : `No ${slot.game.title} is running here.`);
  }
}

function running<State>(slot: Slot, session: Session<State> | undefined): Session<State> {
  if (slot.daily && Date.now() >= closingTime(slot.daily.day)) {
    throw new Refusal("That daily puzzle has closed. `/daily` has today's.");
  }
  if (!session || session.ending || (slot.id && slot.id !== session.id)) throw new NoGame(slot);
  return session;
}

function playable<State>(
  slot: Slot,
  found: Session<State> | undefined,
  player: Player,
): Session<State> {
  const session = running(slot, found);
  if (isSetter(session, player.id)) {
    throw new Refusal("You set this challenge, so the guesses and hints are for the others.");
  }
  return session;
}

/** What players may do to a game, and who may do it. */
export class Play {
  constructor(
    private readonly emulator: Emulator,
    private readonly slots: Slots,
  ) {}

  /** @param challenge whether the player chose the secret in the launch */
  start<State>(
    slot: Slot<State>,
    player: Player,
    launch: () => Launch | Promise<Launch>,
    challenge = false,
  ): Promise<Started<State>> {
    return this.slots.visit(slot, async (found) => {
      if (found) return { session: found, isNew: false };
      const dealt = await this.deal(slot, player, await launch());
      const setter = challenge ? { mark: markOf(dealt.deal, player.id), name: player.name } : null;
      const session = await this.slots.save(slot, found, { ...dealt, setter }, player);
      return { session, isNew: true };
    });
  }

  /** @param orStart starts a game if none runs; a refused guess starts none */
  guess<State>(
    slot: Slot<State>,
    player: Player,
    text: string,
    orStart?: Launch,
  ): Promise<Session<State>> {
    return this.slots.visit(slot, async (found) => {
      const current = found ?? (orStart && (await this.deal(slot, player, orStart)));
      const session = playable(slot, current, player);
      const line = slot.game.toLine(text);
      if (slot.game.contest && line === GIVE_UP) {
        throw new Refusal("That is no guess. To end the game, use `/giveup`.");
      }
      if (slot.game.contest && line === HINT) {
        throw new Refusal("That is no guess. For a hint, use Hint on the board.");
      }
      return this.slots.save(slot, found, await this.send(slot, session, player, line), player);
    });
  }

  look<State>(slot: Slot<State>): Promise<Session<State>> {
    return this.slots.visit(slot, async (found) => running(slot, found));
  }

  hint<State>(slot: Slot<State>, player: Player): Promise<Session<State>> {
    return this.move(slot, player, (session) => {
      if (slot.game.contest?.showsHint(session.state)) return session;
      return this.send(slot, session, player, HINT);
    });
  }

  /** Changes the guess that the player is tapping together. Each player has their own. */
  draft<State>(
    slot: Slot<State>,
    player: Player,
    edit: (text: string) => string,
  ): Promise<Session<State>> {
    return this.move(slot, player, (session) => {
      const { id, name } = player;
      const text = edit(session.drafts.find((draft) => draft.id === id)?.text ?? "");
      const others = session.drafts.filter((draft) => draft.id !== id);
      const drafts = text ? [...others, { id, name, text }].slice(-DRAFTS_MAX) : others;
      return { ...session, drafts };
    });
  }

  guessDraft<State>(slot: Slot<State>, player: Player): Promise<Session<State>> {
    return this.move(slot, player, (session) => {
      const draft = session.drafts.find(({ id }) => id === player.id);
      if (!draft) throw new Refusal("You have picked nothing yet. Tap your colors, then Guess.");
      return this.send(slot, session, player, draft.text);
    });
  }

  giveUp<State>(slot: Slot<State>, player: Player): Promise<Session<State>> {
    return this.slots.visit(slot, async (found) => {
      const session = running(slot, found);
      const minutesLeft = Math.ceil(IDLE_MINUTES - (Date.now() - session.movedAt) / MINUTE);
      if (session.starter !== player.id && !player.moderator && minutesLeft > 0) {
        throw new Refusal(
          `Only this game's starter or a moderator can end it now. Anyone can once it has been idle for ten minutes, which is ${minutesLeft} from now.`,
        );
      }
      // Other people's programs have no line for giving up, and many spin at the end of input.
      const ending = { outcome: "given up", winner: null, report: null } as const;
      const ended = slot.game.contest
        ? await this.send(slot, session, player, GIVE_UP)
        : { ...session, process: "", ending };
      return this.slots.save(slot, found, ended, player);
    });
  }

  private move<State>(
    slot: Slot<State>,
    player: Player,
    change: (session: Session<State>) => Session<State> | Promise<Session<State>>,
  ): Promise<Session<State>> {
    return this.slots.visit(slot, async (found) =>
      this.slots.save(slot, found, await change(playable(slot, found, player)), player),
    );
  }

  private async deal<State>(
    slot: Slot<State>,
    player: Player,
    launch: Launch,
  ): Promise<Session<State>> {
    const session = await firstTurn(this.emulator, slot.game, launch.program, newDeal(launch));
    await this.slots.programs.keep(launch.program);
    return { ...session, options: launch.options, starter: player.id };
  }

  private async send<State>(
    slot: Slot<State>,
    session: Session<State>,
    player: Player,
    line: string,
  ): Promise<Session<State>> {
    const process = await this.slots.resume(slot, session);
    return nextTurn(this.emulator, slot.game, session, process, player, line);
  }
}
