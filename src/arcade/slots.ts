import AsyncLock from "async-lock";
import type { Process } from "../emulator/process.js";
import type { PackedProgram } from "../emulator/program.js";
import { DamagedSnapshotError } from "../emulator/snapshot.js";
import { checkIn } from "./players.js";
import { award } from "./points.js";
import { processFromText } from "./processes.js";
import type { Programs } from "./programs.js";
import { keepForProof } from "./proof.js";
import { recordResult } from "./results.js";
import type { Scopes } from "./scopes.js";
import {
  expiryOf,
  involves,
  keyOf,
  type Player,
  type Session,
  type Slot,
  sessionSchema,
} from "./session.js";
import { UnreadableRecordError } from "./store/errors.js";

function damaged(slot: Slot, session: Session): UnreadableRecordError {
  return new UnreadableRecordError(keyOf(slot), "damaged", JSON.stringify(session));
}

/** Loads and saves games, one request at a time for each slot. */
export class Slots {
  private readonly lock = new AsyncLock();

  constructor(
    readonly scopes: Scopes,
    readonly programs: Programs,
  ) {}

  /** Runs the work with the slot's game, if it has one, while nothing else can change it. */
  visit<State, Result>(
    slot: Slot<State>,
    work: (session: Session<State> | undefined) => Promise<Result>,
  ): Promise<Result> {
    return this.lock.acquire(keyOf(slot), async () => work(await this.load(slot)));
  }

  async resume(slot: Slot, session: Session): Promise<Process> {
    const program = await this.programOf(slot, session);
    await this.programs.keep(program);
    return processFromText(program, session.process).catch((error) => {
      throw error instanceof DamagedSnapshotError ? damaged(slot, session) : error;
    });
  }

  /**
   * Stores a change made by the player. A game that has ended is scored in the same transaction
   * that removes it, and comes back with its final points.
   */
  async save<State>(
    slot: Slot<State>,
    before: Session | undefined,
    session: Session<State>,
    player: Player,
  ): Promise<Session<State>> {
    if (involves(session, player.id) && !(before && involves(before, player.id))) {
      await checkIn(this.scopes, slot, player);
    }
    if (!session.ending) {
      await this.overwrite(slot, session);
      return session;
    }
    const finished = { ...session, drafts: [], players: award(slot.game, session) };
    await this.scopes.transact(slot.scope, async (transaction) => {
      await recordResult(transaction, slot, finished);
      if (slot.game.contest) keepForProof(transaction, slot.game, finished);
      // A finished daily stays, to show that it has been played.
      if (slot.daily) transaction.put(keyOf(slot), finished, expiryOf(finished));
      else transaction.delete(keyOf(slot));
    });
    return finished;
  }

  /** Stores the game as it is. Call it within `visit`. */
  overwrite(slot: Slot, session: Session): Promise<void> {
    const change = { key: keyOf(slot), data: session, expiresAt: expiryOf(session) };
    return this.scopes.store.write(change);
  }

  /** Frees the slot if its game cannot be played, keeping a copy. Returns whether it did. */
  setAsideIfDamaged(slot: Slot): Promise<boolean> {
    return this.lock.acquire(keyOf(slot), async () => {
      try {
        const session = await this.load(slot);
        if (session && !session.ending) await this.resume(slot, session);
        return false;
      } catch (error) {
        if (!(error instanceof UnreadableRecordError)) throw error;
        if (error.kind === "newer") return false;
        await this.scopes.transact(slot.scope, async (transaction) => transaction.setAside(error));
        return true;
      }
    });
  }

  private async load<State>(slot: Slot<State>): Promise<Session<State> | undefined> {
    await this.scopes.settle(slot.scope);
    const session = await this.scopes.store.get(sessionSchema, keyOf(slot));
    if (!session) return undefined;
    const state = slot.game.stateSchema.safeParse(session.state);
    if (!state.success) throw damaged(slot, session);
    return { ...session, state: state.data };
  }

  private async programOf(slot: Slot, session: Session): Promise<PackedProgram> {
    const program = await this.programs.find(session.deal.program);
    if (!program) throw damaged(slot, session);
    return program;
  }
}
