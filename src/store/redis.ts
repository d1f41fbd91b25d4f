import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import KeyvRedis, { createClient, type RedisClientType } from "@keyv/redis";
import { chunk } from "es-toolkit/array";
import { type Backend, type Batch, type Commit, NAMESPACE } from "./backend.js";
import { HEAD_BYTES, MISSING, UNVERSIONED } from "./record.js";
import { persistenceFault } from "./redis-persistence.js";
import { TIMEOUT_MS, withTimeout } from "./timeout.js";

/** The prefix that @keyv/redis gives a record's key. */
const RECORD = `${NAMESPACE}::`;
/** The prefix of a sorted set. Its scores are negated, since a reversed range would reverse ties too. */
const RANKING = `${RECORD}ranking:`;
const RECONNECT_MS = 250;
const REPLACE_EVERY_MS = 1000;
const SCAN_COUNT = 1000;
/** Lua passes at most 8,000 arguments to a call. */
const UNPACK_MAX = 2000;
/** Redis rejected the command, or the command never left this process. */
const DEFINITE_FAILURES: readonly string[] = ["ClientOfflineError", "SimpleError", "ErrorReply"];

/** For a missing record this gives Lua's false, which the client receives as null. */
const HEAD_OF = `
local function head(key)
  return redis.call('EXISTS', key) == 1 and redis.call('GETRANGE', key, 0, ${HEAD_BYTES - 1})
end`;

const HEADS = `${HEAD_OF}
local heads = {}
for index, key in ipairs(KEYS) do heads[index] = head(key) end
return heads`;

/** ARGV[1] lists a command for each key. The version checks come before the writes. */
const COMMIT = `${HEAD_OF}
local function version(text)
  return text and (string.match(text, '^{"version":"([0-9a-f]+)"') or '${UNVERSIONED}') or '${MISSING}'
end
for index, command in ipairs(cjson.decode(ARGV[1])) do
  if command[1] ~= 'EXPECT' then redis.call(command[1], KEYS[index], unpack(command, 2))
  elseif version(head(KEYS[index])) ~= command[2] then return 0
  end
end
return 1`;

/** As a raw command, since the client's `eval` overflows the stack on an upgrade's many keys. */
function evalCommand({ expected, writes, placings }: Commit): string[] {
  const [keys, commands] = [[] as string[], [] as string[][]];
  const add = (key: string, ...command: string[]): void => {
    keys.push(key);
    commands.push(command);
  };
  // A TTL and not a timestamp, so that Redis's clock need not agree with ours.
  const expire = (key: string, at: number | undefined): void => {
    if (at !== undefined) add(key, "PEXPIRE", String(Math.max(1, at - Date.now())));
  };
  for (const [key, version] of expected) add(RECORD + key, "EXPECT", version);
  for (const { key, text, expiresAt } of writes) {
    if (text === null) add(RECORD + key, "UNLINK");
    else add(RECORD + key, "SET", text);
    expire(RECORD + key, expiresAt);
  }
  for (const { ranking, scores } of placings) {
    const key = RANKING + ranking.name;
    const added: string[] = [];
    for (const [member, score] of scores) {
      if (score === null) add(key, "ZREM", member);
      else added.push(String(-score), member);
    }
    for (const some of chunk(added, UNPACK_MAX)) add(key, "ZADD", ...some);
    expire(key, ranking.expiresAt);
  }
  return ["EVAL", COMMIT, String(keys.length), ...keys, JSON.stringify(commands)];
}

/** Node sends no SNI name by default, and hosted Redis routes by it. An IP address is not a valid one. */
function tlsFor(url: string): { tls?: true; servername?: string } {
  const { protocol, hostname } = new URL(url);
  const isName = protocol === "rediss:" && !hostname.startsWith("[") && !isIP(hostname);
  return isName ? { tls: true, servername: hostname } : {};
}

async function connect(url: string, onError: (error: unknown) => void): Promise<RedisClientType> {
  let state: "starting" | "up" | "down" = "starting";
  const client = createClient({
    url,
    // Queued writes would land after their players had been told that they failed.
    disableOfflineQueue: true,
    socket: {
      ...tlsFor(url),
      reconnectStrategy: (_, cause) => (state === "starting" ? cause : RECONNECT_MS),
    },
  });
  client.on("ready", () => {
    state = "up";
  });
  client.on("error", (error) => {
    if (state !== "up") return;
    state = "down";
    onError(error);
  });
  try {
    await withTimeout(client.connect());
  } catch (error) {
    if (client.isOpen) client.destroy();
    throw error;
  }
  return client as RedisClientType;
}

export async function openRedis(url: string, onError: (error: unknown) => void): Promise<Backend> {
  let client = await connect(url, onError);
  let [isReplacing, isClosed] = [false, false];
  const adapter = new KeyvRedis<string>(client, { namespace: NAMESPACE, throwOnErrors: true });

  /** After a failover the old connection may stay open, and answer READONLY or nothing at all. */
  async function replaceClient(): Promise<void> {
    if (isReplacing || isClosed) return;
    isReplacing = true;
    const fresh = await connect(url, onError).catch(() => undefined);
    if (fresh && isClosed) fresh.destroy();
    else if (fresh) {
      const old = client;
      client = adapter.client = fresh;
      // The calls that are under way may still be answered.
      setTimeout(() => old.isOpen && old.destroy(), TIMEOUT_MS).unref();
      old.unref();
    }
    await sleep(REPLACE_EVERY_MS, undefined, { ref: false });
    isReplacing = false;
  }

  async function scan(kind: string, prefix: string, from = "0"): Promise<Batch<string>> {
    const TYPE = kind === RANKING ? "zset" : "string";
    const options = { MATCH: `${kind}${prefix}*`, TYPE, COUNT: SCAN_COUNT };
    const { keys, cursor } = await client.scan(from, options);
    const items = keys.map((key) => key.slice(kind.length));
    return { items, cursor: cursor === "0" ? undefined : cursor };
  }

  const countAbove = (ranking: string, score: number): Promise<number> =>
    client.zCount(RANKING + ranking, "-inf", `(${-score}`);

  return {
    adapter: adapter as Backend["adapter"],
    async heads(keys) {
      const heads = await client.eval(HEADS, { keys: keys.map((key) => RECORD + key) });
      return (heads as (string | null)[]).map((head) => head ?? undefined);
    },
    commit: async (commit) => (await client.sendCommand<number>(evalCommand(commit))) === 1,
    // Redis syncs by its own `appendfsync` setting, which `persistenceFault` checks.
    flush: async () => {},
    size: (ranking) => client.zCard(RANKING + ranking),
    async slice(ranking, offset, count) {
      const entries = await client.zRangeWithScores(RANKING + ranking, offset, offset + count - 1);
      const [first] = entries;
      return {
        entries: entries.map(({ value, score }) => ({ member: value, score: 0 - score })),
        above: first ? await countAbove(ranking, -first.score) : 0,
      };
    },
    countAbove,
    listKeys: (prefix, cursor) => scan(RECORD, prefix, cursor),
    async listRankings(prefix, from) {
      const { items, cursor } = await scan(RANKING, prefix, from);
      const rankings = items.map(async (name) => {
        const lifetime = await client.pTTL(RANKING + name);
        return { name, expiresAt: lifetime < 0 ? undefined : Date.now() + lifetime };
      });
      return { items: await Promise.all(rankings), cursor };
    },
    // Redis expires its keys by itself.
    sweepStep: async () => false,
    inBulk: (work) => work(),
    mayHaveCommitted: (error) => !DEFINITE_FAILURES.includes((error as Error).constructor.name),
    recover: replaceClient,
    persistenceFault: () => persistenceFault(client),
    close() {
      isClosed = true;
      return adapter.disconnect(true);
    },
  };
}
