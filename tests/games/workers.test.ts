import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/emulator/limits.js";
import { packProgram } from "../../src/emulator/program.js";
import { withLibraries } from "../../src/games/cartridges/manifest.js";
import { Workers } from "../../src/workers/pool.js";
import { receive, replySchema } from "../../src/workers/protocol.js";
import { printing } from "../support/cartridges.js";
import { emulator, engines } from "../support/engines.js";
import { assemble, build, seedOf } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const QUICK = packProgram(printing("ready"));
const ENDLESS = packProgram(assemble("_start: b ."), new Map(), {
  ...DEFAULT_LIMITS,
  instructions: 20e9,
});

function pool(limits = {}, engine = emulator.engine) {
  const workers = new Workers(engine, limits);
  onTestFinished(() => workers.close());
  const play = (venue, program) => {
    const stop = new AbortController();
    const turn = workers.play(venue, program, { argv: ["game"], seed: seedOf(0) }, stop.signal);
    const result = turn.then(
      ({ state, report }) => report ?? state.screen.lines.join("\n"),
      (error) => error.message,
    );
    return Object.assign(result, { stop: () => stop.abort(new Error("stopped")) });
  };
  return { workers, play };
}

describe.each(engines)("on $name", ({ emulator: { engine } }) => {
  test("a worker has no environment, and nothing of the bot's open", async () => {
    const { workers, play } = pool({}, engine);
    expect(await play("1", QUICK)).toBe("ready");
    const [pid] = workers.pids;
    expect(readFileSync(`/proc/${pid}/environ`, "utf8")).toBe("");
    const open = readdirSync(`/proc/${pid}/fd`).map((each) =>
      readlinkSync(`/proc/${pid}/fd/${each}`),
    );
    expect(open.filter((path) => path.startsWith("/") && path !== "/dev/null")).toEqual([]);
    expect(open.filter((path) => path.startsWith("socket"))).toHaveLength(2);
  });

  test("a loop of calloc and free pays for the memory that it touches", async () => {
    const source = "#include <stdlib.h>\nint main() { for (;;) free(calloc(1, 8 << 20)); }";
    const churn = build("-O0", `${folderWith({ "main.c": source })}/main.c`);
    const { play } = pool({}, engine);
    expect(await play("1", withLibraries(packProgram(churn)))).toMatch(
      /instructions a turn.*main\+/s,
    );
  });
});

test.each([
  ["crashes", "SIGKILL", {}, "It crashed."],
  ["hangs", "SIGSTOP", { silenceMs: 8000 }, "It hung."],
])(
  "a worker that %s is replaced, and costs only its own turn",
  async (_, signal, limits, cause) => {
    const { workers, play } = pool(limits);
    await play("1", QUICK);
    const [pid] = workers.pids;
    const [victim, other] = [play("1", ENDLESS), play("2", ENDLESS)];
    await expect.poll(() => workers.pids).toHaveLength(2);
    process.kill(pid, signal);
    expect(await victim).toBe(cause);
    expect(await play("1", QUICK)).toBe("ready");
    other.stop();
    expect(await other).toBe("stopped");
    await expect.poll(() => readdirSync("/proc")).not.toContain(String(pid));
  },
);

test.each([
  [{ memoryBytes: 20 * 2 ** 20 }, "It outgrew its memory."],
  [{ turnMs: 1500 }, "It hung."],
])("a worker that passes %j is killed", async (limits, cause) => {
  const { workers, play } = pool(limits);
  expect(await play("1", ENDLESS)).toBe(cause);
  expect(workers.pids).toEqual([]);
});

test("one server cannot have every worker, and servers take turns for those that come free", async () => {
  const { workers, play } = pool({ workers: 2, workersAVenue: 1 });
  const greedy = [1, 2, 3].map(() => play("greedy", ENDLESS));
  expect(await play("modest", QUICK)).toBe("ready");
  expect(workers.pids).toHaveLength(2);
  for (const turn of greedy) turn.stop();
  expect(await Promise.all(greedy)).toEqual(["stopped", "stopped", "stopped"]);

  const single = pool({ workers: 1 });
  const order = [];
  await Promise.all(
    [..."aaaabbc"].map((venue) => single.play(venue, QUICK).then(() => order.push(venue))),
  );
  expect(order.join("")).toBe("aabcaba");
});

test("an idle worker ends", async () => {
  const { workers, play } = pool({ idleMs: 1 });
  await play("1", QUICK);
  await expect.poll(() => workers.pids).toEqual([]);
});

test("a reply is refused unless it is what a turn can give", async () => {
  const played = (screen, more = {}) => ({
    kind: "played",
    state: { score: null, screen: { lines: [], row: 0, column: 0, ...screen } },
    ...more,
  });
  expect(replySchema.safeParse(played({ lines: ["fine"], colors: ["70"] })).success).toBe(true);
  for (const reply of [
    played({ lines: ["a\nb"] }),
    played({ lines: ["x".repeat(2000)] }),
    played({ lines: Array(61).fill("") }),
    played({ colors: ["zz"] }),
    played({}, { report: "x".repeat(3000) }),
    played({}, { process: "text" }),
    { kind: "token" },
  ])
    expect(replySchema.safeParse(reply).success).toBe(false);
  await expect(receive(Readable.from([Buffer.from([0, 0, 0, 0x7f])])).next()).rejects.toThrow(
    "too long",
  );
});
