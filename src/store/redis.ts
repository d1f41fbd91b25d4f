import KeyvRedis, { createClient, type RedisClientType } from "@keyv/redis";
import { type Backend, type Batch, type Commit, NAMESPACE } from "./backend.js";
import { patiently } from "./deadline.js";
import { HEAD_BYTES, MISSING, UNVERSIONED } from "./record.js";

/** As @keyv/redis names its keys. */
const RECORD = `${NAMESPACE}::`;
/** A sorted set. Scores are negated, since its own order is upward and ties must stay that way. */
const RANKING = `${RECORD}ranking:`;
const RECONNECT_MS = 250;
const SCAN_COUNT = 1000;
/** Redis said no, or the command never left this process. */
const CLEAR_REFUSALS: readonly string[] = ["ClientOfflineError", "SimpleError", "ErrorReply"];

const VERSION_OF = `
local function version(key)
  if redis.call('EXISTS', key) == 0 then return '${MISSING}' end
  local head = redis.call('GETRANGE', key, 0, ${HEAD_BYTES - 1})
  return string.match(head, '^{"version":"([0-9a-f]+)"') or '${UNVERSIONED}'
end`;

/** Each key has four arguments: what to do, two values and a lifetime. The checks come first. */
const COMMIT = `${VERSION_OF}
for index, key in ipairs(KEYS) do
  local command, first, second, lifetime = unpack(ARGV, 4 * index - 3, 4 * index)
  if command == 'EXPECT' then
    if version(key) ~= first then return 0 end
  elseif command == 'UNLINK' then redis.call(command, key)
  elseif command == 'ZADD' then redis.call(command, key, first, second)
  else redis.call(command, key, first)
  end
  if lifetime ~= '' then redis.call('PEXPIRE', key, lifetime) end
end
return 1`;

function scriptInput({ expected, writes, placings }: Commit): {
  keys: string[];
  arguments: string[];
} {
  const input = { keys: [] as string[], arguments: [] as string[] };
  const add = (command: string, key: string, first = "", second = "", expiresAt?: number): void => {
    // A lifetime and not a time, so that Redis's clock need not agree with ours.
    const lifetime = expiresAt === undefined ? "" : String(Math.max(1, expiresAt - Date.now()));
    input.keys.push(key);
    input.arguments.push(command, first, second, lifetime);
  };
  for (const [key, version] of expected) add("EXPECT", RECORD + key, version);
  for (const { key, text, expiresAt } of writes) {
    if (text === null) add("UNLINK", RECORD + key);
    else add("SET", RECORD + key, text, "", expiresAt);
  }
  for (const { ranking, member, score } of placings) {
    if (score === null) add("ZREM", RANKING + ranking.name, member);
    else add("ZADD", RANKING + ranking.name, String(-score), member, ranking.expiresAt);
  }
  return input;
}

async function connect(url: string, onError: (error: unknown) => void): Promise<RedisClientType> {
  let state: "starting" | "up" | "down" = "starting";
  const client = createClient({
    url,
    // Queued writes would land after their players had been told that they failed.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (state === "starting" ? cause : RECONNECT_MS) },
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
    await patiently(client.connect());
  } catch (error) {
    if (client.isOpen) client.destroy();
    throw error;
  }
  return client as RedisClientType;
}

export async function openRedis(url: string, onError: (error: unknown) => void): Promise<Backend> {
  const client = await connect(url, onError);
  const adapter = new KeyvRedis<string>(client, { namespace: NAMESPACE, throwOnErrors: true });

  async function scan(kind: string, prefix: string, from = "0"): Promise<Batch<string>> {
    const TYPE = kind === RANKING ? "zset" : "string";
    const options = { MATCH: `${kind}${prefix}*`, TYPE, COUNT: SCAN_COUNT };
    const { keys, cursor } = await client.scan(from, options);
    const items = keys.map((key) => key.slice(kind.length));
    return { items, cursor: cursor === "0" ? undefined : cursor };
  }

  return {
    adapter: adapter as Backend["adapter"],
    version: async (key) =>
      String(await client.eval(`${VERSION_OF} return version(KEYS[1])`, { keys: [RECORD + key] })),
    commit: async (commit) => (await client.eval(COMMIT, scriptInput(commit))) === 1,
    async slice(ranking, offset, count) {
      const entries = await client.zRangeWithScores(RANKING + ranking, offset, offset + count - 1);
      return entries.map(({ value, score }) => ({ member: value, score: 0 - score }));
    },
    countAbove: (ranking, score) => client.zCount(RANKING + ranking, "-inf", `(${-score}`),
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
    mayHaveLanded: (error) => !CLEAR_REFUSALS.includes((error as Error).constructor.name),
    close: () => adapter.disconnect(true),
  };
}
