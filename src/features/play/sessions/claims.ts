/** What a game that runs in a worker counts against its venue's quota, and which files it keeps. */

import { DAY } from "../../../core/calendar.js";
import { MiB } from "../../../emulator/limits.js";
import { type Claim, claim, claimForDebugging } from "../../../programs/quota.js";
import type { Transaction } from "../../../store/transaction.js";
import { expiryOf, type Session } from "./session.js";

/** A game's size is rounded up to this and its expiry to a day, so that most moves leave the ledger alone. */
const STEP_BYTES = MiB / 4;

function claimOf(session: Session): Claim | undefined {
  const { process, history, deal } = session;
  const saved = process || history?.from?.process;
  if (!saved) return undefined;
  return {
    bytes: Math.ceil(saved.length / STEP_BYTES) * STEP_BYTES,
    until: Math.ceil(expiryOf(session) / DAY) * DAY,
    files: deal.upload && deal.program,
  };
}

/** @param before what the slot held, which may be another game */
export async function claimForGame(
  transaction: Transaction,
  venue: string,
  before: Session | undefined,
  after: Session,
  quota?: number,
): Promise<void> {
  const [was, is] = [before?.id === after.id ? claimOf(before) : undefined, claimOf(after)];
  if (JSON.stringify(was) !== JSON.stringify(is))
    await claim(transaction, venue, `game:${after.id}`, is, quota);
  // A crash can be debugged for as long as its board is kept.
  if (after.ending && after.history)
    await claimForDebugging(transaction, venue, after.deal, expiryOf(after));
}
