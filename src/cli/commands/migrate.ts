import { copyStore } from "../../store/copy.js";
import { STORE_URL } from "../../store/open.js";
import { createLog } from "../log.js";
import { STORE_ADVICE } from "../settings.js";
import { connectExistingStore, connectStore, withoutPassword } from "../store.js";

export async function migrateStore(from: string, to: string): Promise<void> {
  const wrong = [from, to].find((url) => !STORE_URL.test(url));
  if (wrong) throw new Error(`${withoutPassword(wrong)} is not a store: ${STORE_ADVICE}.`);
  if (from === to) throw new Error("The source and the destination are the same store.");
  const log = createLog(undefined);
  const source = await connectExistingStore(from, log);
  const destination = await connectStore(to, log);
  const count = await copyStore(source, destination).finally(() =>
    Promise.all([source.close(), destination.close()]),
  );
  console.log(`Copied and verified ${count} records. The source is unchanged.`);
  console.log(`Now set ARMCADE_STORE to ${withoutPassword(to)} and start the bot.`);
}
