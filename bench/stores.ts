import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { scratchFolder } from "./subject.js";

export interface BenchStore {
  readonly url: string;
  /** The CPU that the database has used outside the bot's process. */
  cpuMs(): number;
  stop(): void;
}

async function sqlite(): Promise<BenchStore> {
  return { url: `sqlite://${scratchFolder()}/armcade.sqlite`, cpuMs: () => 0, stop() {} };
}

/** Set up as docs/scaling.md advises. */
async function redis(): Promise<BenchStore> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const settings = `--bind 127.0.0.1 --port ${port} --appendonly yes --appendfsync always --dir`;
  const server = spawn("redis-server", [...settings.split(" "), scratchFolder()]);
  process.on("exit", () => server.kill("SIGKILL"));
  for await (const [text] of on(server.stdout, "data")) {
    if (String(text).includes("Ready to accept")) break;
  }
  const url = `redis://127.0.0.1:${port}`;
  return {
    url,
    cpuMs() {
      const info = String(execFileSync("redis-cli", ["-u", url, "info", "cpu"]));
      const [, system, user] = /used_cpu_sys:(\S+)\s+used_cpu_user:(\S+)/.exec(info) ?? [];
      return 1000 * (Number(system) + Number(user));
    },
    stop: () => void server.kill("SIGKILL"),
  };
}

export const STORES = { SQLite: sqlite, Redis: redis };
