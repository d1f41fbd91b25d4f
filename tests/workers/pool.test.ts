import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { Readable } from "node:stream";
import { chunk } from "es-toolkit/array";
import { describe, expect, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../src/emulator/limits.js";
import { packProgram } from "../../src/emulator/program.js";
import { withLibraries } from "../../src/features/cartridges/manifest.js";
import { debugJob } from "../../src/features/debugger/jobs.js";
import { turnSchema } from "../../src/programs/turn-result.js";
import { receive, send } from "../../src/workers/protocol.js";
import { printing, READ } from "../support/cartridges.js";
import { emulator, engines } from "../support/engines.js";
import { assemble, build } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";
import { testPool, workersIn } from "../support/workers.js";

const QUICK = packProgram(printing("ready"));
const ENDLESS = packProgram(assemble("_start: b ."), new Map(), {
  ...DEFAULT_LIMITS,
  instructions: 20e9,
});

const SLOW_STORES = packProgram(
  assemble(".fpu neon\n_start: sub r0, sp, #512\nloop: vstm r0, {d0-d15}; b loop"),
);
const pidsOf = (workers, ...states) => workersIn(workers, ...states).map(({ pid }) => pid);

describe.each(engines)("on $name", ({ emulator: { engine } }) => {
  test("a worker has no environment, and nothing of the bot's open", async () => {
    const { workers, play } = testPool({}, engine);
    expect(await play("1", QUICK)).toBe("ready");
    const [pid] = pidsOf(workers);
    expect(readFileSync(`/proc/${pid}/environ`, "utf8")).toBe("");
    const open = readdirSync(`/proc/${pid}/fd`).map((each) =>
      readlinkSync(`/proc/${pid}/fd/${each}`),
    );
    expect(
      open.filter((path) => path.startsWith("/") && !/^\/dev\/(null|urandom)$/.test(path)),
    ).toEqual([]);
    expect(open.filter((path) => path.startsWith("socket"))).toHaveLength(2);
  });

  test("a loop of calloc and free pays for the memory that it touches", async () => {
    const source = "#include <stdlib.h>\nint main() { for (;;) free(calloc(1, 8 << 20)); }";
    const churn = build("-O0", `${folderWith({ "main.c": source })}/main.c`);
    const { play } = testPool({}, engine);
    expect(await play("1", withLibraries(packProgram(churn)))).toMatch(
      /instructions a turn.*main\+/s,
    );
  });
});

test.each([
  ["crashes", "SIGKILL", {}, "It crashed."],
  ["hangs", "SIGSTOP", { stallMs: 5000 }, "It hung."],
])(
  "a worker that %s is replaced, and costs only its own turn",
  { tags: "exhaustive" },
  async (_, signal, limits, cause) => {
    const { workers, play } = testPool({ ...limits, sliceMs: 1e9 });
    const victim = play("1", ENDLESS);
    await expect.poll(() => pidsOf(workers, "busy")).toHaveLength(1);
    const [pid] = pidsOf(workers, "busy");
    const other = play("2", ENDLESS);
    await expect.poll(() => pidsOf(workers, "busy")).toHaveLength(2);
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
  [{ jobMs: 1500 }, "It took too long."],
  // The worker's own check would come after this one.
  [{ turnCpuMs: 100, graceCpuMs: -9900 }, "It ran past its time."],
])("a job that passes %j fails", async (limits, cause) => {
  const { play } = testPool(limits);
  expect(await play("1", ENDLESS)).toBe(cause);
});

test("a worker that cannot start fails the job, and is not tried for ever", async () => {
  const { workers, play } = testPool({}, { name: "native", library: "/no/such/library" });
  expect(await play("1", QUICK)).toBe("It crashed.");
  expect(pidsOf(workers)).toEqual([]);
});

test("a turn that uses up its CPU time ends the program, with the place and in proportion to its limit", {
  tags: "exhaustive",
}, async () => {
  const { play } = testPool({ turnCpuMs: 1000 });
  const doubled = packProgram(SLOW_STORES.executable.file.bytes, new Map(), {
    ...DEFAULT_LIMITS,
    instructions: 400e6,
  });
  const [usual, longer] = await Promise.all([play("1", SLOW_STORES), play("2", doubled)]);
  expect(usual).toMatch(/seconds of processor time.*It was here:\npc 0x\w+ <loop/s);
  const [once, twice] = [usual, longer].map((report) =>
    Number(/limit of (\d+) seconds/.exec(report)[1]),
  );
  expect(twice).toBe(2 * once);
});

test("short turns are answered beside any number of runaways, which hold only the places for long jobs", {
  tags: "exhaustive",
}, async () => {
  const { workers, play } = testPool();
  const runaways = [..."aabbccdd"].map((venue) => play(venue, ENDLESS));
  // At once, from another server and from one of theirs.
  expect(await Promise.all([play("e", QUICK), play("a", QUICK)])).toEqual(["ready", "ready"]);
  await expect
    .poll(() =>
      workers.tasks.filter(
        ({ earlierCpuMs, hasLongPlace }) => hasLongPlace || earlierCpuMs >= 1000,
      ),
    )
    .toHaveLength(8);
  await expect.poll(() => pidsOf(workers, "busy")).toHaveLength(3);
  expect(await play("a", QUICK)).toBe("ready");
  for (const turn of runaways) turn.stop();
  expect(await Promise.all(runaways)).toEqual(Array(8).fill("stopped"));
});

test("a job that has not run takes the worker of one that has, which then runs again from its start", async () => {
  const { workers, play } = testPool({ workers: 1, longAfterMs: 1e9, sliceMs: 0 });
  const first = play("1", ENDLESS);
  await expect.poll(() => pidsOf(workers, "busy")).toHaveLength(1);
  expect(await play("2", QUICK)).toBe("ready");
  await expect.poll(() => pidsOf(workers, "busy")).toHaveLength(1);
  first.stop();
  expect(await first).toBe("stopped");
});

test("a long job waits for a place, and is then finished", async () => {
  const counting = packProgram(
    printing("counted", `ldr r0, =95000000\ncount: subs r0, #1; bne count; ${READ}; .ltorg`),
  );
  const { workers, play } = testPool({ longJobs: 1, longAfterMs: 1 });
  const runaway = play("1", ENDLESS);
  await expect.poll(() => workers.tasks[0].hasLongPlace).toBe(true);
  const waiting = play("2", counting);
  await expect.poll(() => workers.tasks[1]?.earlierCpuMs).toBeGreaterThan(0);
  runaway.stop();
  expect(await waiting).toBe("counted");
});

test("one server cannot have every worker, and the server with the fewest jobs goes first", async () => {
  const { workers, play } = testPool({ workers: 3, workersAVenue: 1, sliceMs: 1e9 });
  const greedy = [1, 2, 3].map(() => play("greedy", ENDLESS));
  expect(await play("modest", QUICK)).toBe("ready");
  await expect.poll(() => pidsOf(workers, "idle")).not.toEqual([]);
  expect(workers.tasks.filter(({ worker }) => worker)).toHaveLength(1);
  for (const turn of greedy) turn.stop();
  expect(await Promise.all(greedy)).toEqual(["stopped", "stopped", "stopped"]);

  const single = testPool({ workers: 1, sliceMs: 1e9 });
  const order = [];
  await Promise.all(
    [..."aaabbc"].map((venue) => single.play(venue, QUICK).then(() => order.push(venue))),
  );
  expect(order.join("")).toBe("cbbaaa");
});

test("a spare is ready while a program runs, a job can be cancelled, and idle workers end", async () => {
  const { workers, play } = testPool({ idleMs: 1 });
  const runaway = play("1", ENDLESS);
  await expect.poll(() => workers.workers.map(({ state }) => state)).toEqual(["busy", "idle"]);
  const [worker] = workers.workers;
  const replied = vi.spyOn(worker.pending, "resolve");
  worker.cancel();
  await expect.poll(() => replied.mock.calls).toEqual([[{ kind: "cancelled" }]]);
  runaway.stop();
  await expect.poll(() => pidsOf(workers)).toEqual([]);
});

test("a job's own exception is reported as that, and the worker goes on", async () => {
  const { workers, play } = testPool();
  const state = { position: [1e6, 0], earliest: [0, 0], breakpoints: [], changed: [] };
  const job = { id: "1", argv: ["game"], seed: "", inputs: [], state, action: { kind: "look" } };
  await expect(workers.run(debugJob, job, { venue: "1", programs: [QUICK] })).rejects.toThrow(
    "The job failed: RangeError: The run ends before that stride.",
  );
  expect(await play("1", QUICK)).toBe("ready");
});

test("a machine is closed after an exception in the work that it was lent to", async () => {
  let close = null;
  const lent = emulator.lend(QUICK, async ({ cpu }) => {
    close = vi.spyOn(cpu, "close");
    throw new TypeError("ours");
  });
  await expect(lent).rejects.toThrow(TypeError);
  expect(close).toHaveBeenCalledOnce();
});

test.each([1, 3, 1000])("messages arrive whole in chunks of %i bytes", async (size) => {
  const messages = [{ kind: "ready" }, { kind: "done", result: "x".repeat(100) }];
  const bytes = [];
  for (const message of messages) send({ write: (part) => bytes.push(...part) }, message);
  const chunks = chunk(bytes, size).map((some) => Buffer.from(some));
  expect(await Readable.from(receive(Readable.from(chunks))).toArray()).toEqual(messages);
});

test("a reply is refused unless it is what a turn can give", async () => {
  const played = (screen, more = {}) => ({
    state: { score: null, screen: { lines: [], row: 0, column: 0, ...screen } },
    output: "",
    warnings: [],
    ...more,
  });
  expect(turnSchema.safeParse(played({ lines: ["fine"], colors: ["70"] })).success).toBe(true);
  for (const reply of [
    played({ lines: ["a\nb"] }),
    played({ lines: ["x".repeat(2000)] }),
    played({ lines: Array(61).fill("") }),
    played({ colors: ["zz"] }),
    played({}, { crash: { kind: "text", text: "x".repeat(3000) } }),
    played({}, { process: "text" }),
    { kind: "token" },
  ])
    expect(turnSchema.safeParse(reply).success).toBe(false);
  await expect(receive(Readable.from([Buffer.from([0, 0, 0, 0x7f])])).next()).rejects.toThrow(
    "too long",
  );
});
