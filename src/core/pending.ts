import { z } from "zod";
import type { Reader } from "../store/reader.js";
import type { Transaction } from "../store/transaction.js";
import type { Caller } from "./arcade.js";
import { MINUTE } from "./calendar.js";
import { newId } from "./keys.js";
import { Refusal } from "./refusal.js";

const WAITS_FOR = 15 * MINUTE;

/** Keeps what waits for a player's next tap, and is too long for a control to hold. */
export class Pending<Data extends object> {
  private readonly listSchema: z.ZodType<(Data & { id: string })[]>;

  /** @param most how many can wait under one key. A newer one pushes the oldest out */
  constructor(
    private readonly keyOf: (venue: string, user: string) => string,
    schema: z.ZodType<Data>,
    private readonly goneId: string,
    private readonly most = 1,
  ) {
    this.listSchema = z.array(z.intersection(schema, z.object({ id: z.string() })));
  }

  /** Returns the id for the control. */
  async hold(caller: Caller, data: Data, id = newId()): Promise<string> {
    await caller.arcade.store.transact(async (transaction) =>
      this.write(caller, transaction, [...(await this.all(caller, transaction)), { ...data, id }]),
    );
    return id;
  }

  async find(caller: Caller, reader: Reader, id: string): Promise<Data | undefined> {
    return (await this.all(caller, reader)).find((each) => each.id === id);
  }

  /** Refuses if it has expired, or was taken. */
  async read(caller: Caller, reader: Reader, id: string): Promise<Data> {
    return (await this.find(caller, reader, id)) ?? Promise.reject(new Refusal(this.goneId));
  }

  /** Gives it once, so that a double tap acts once. */
  async take(caller: Caller, transaction: Transaction, id: string): Promise<Data> {
    const data = await this.read(caller, transaction, id);
    const others = (await this.all(caller, transaction)).filter((each) => each.id !== id);
    this.write(caller, transaction, others);
    return data;
  }

  private async all({ place, player }: Caller, reader: Reader): Promise<(Data & { id: string })[]> {
    return (await reader.getIfReadable(this.listSchema, this.keyOf(place.venue, player.id))) ?? [];
  }

  private write({ place, player }: Caller, transaction: Transaction, all: readonly Data[]): void {
    const key = this.keyOf(place.venue, player.id);
    if (all.length > 0) transaction.put(key, all.slice(-this.most), Date.now() + WAITS_FOR);
    else transaction.delete(key);
  }
}
