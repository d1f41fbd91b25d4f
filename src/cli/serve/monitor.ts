import { once } from "node:events";
import { createServer } from "node:http";
import * as prometheus from "prom-client";
import type { Observer } from "../../bot/router.js";
import { SetupError } from "../../core/errors.js";

/** One shard's status report. */
export interface Status {
  readonly shard: number;
  readonly gateway: boolean;
  readonly store: boolean;
  readonly metrics: object[];
}

export interface Metrics {
  readonly observe: Observer;
  read(health: Omit<Status, "metrics">): Promise<object[]>;
}

/** Once a process, since they are kept in prom-client's global registry. */
export function collectMetrics(): Metrics {
  const up = new prometheus.Gauge({
    name: "armcade_up",
    help: "1 if the part works, by shard",
    labelNames: ["part", "shard"],
  });
  const interactions = new prometheus.Counter({
    name: "armcade_interactions_total",
    help: "Interactions, by how they ended",
    labelNames: ["outcome"],
  });
  const duration = new prometheus.Histogram({
    name: "armcade_interaction_seconds",
    help: "From an interaction's arrival until Discord took the answer",
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10],
  });
  prometheus.collectDefaultMetrics();
  return {
    observe(outcome, seconds) {
      interactions.inc({ outcome });
      duration.observe(seconds);
    },
    read({ shard, store, gateway }) {
      up.set({ part: "store", shard }, Number(store));
      up.set({ part: "gateway", shard }, Number(gateway));
      return prometheus.register.getMetricsAsJSON();
    },
  };
}

async function answer(path: string, statuses: Status[]): Promise<[number, string, string]> {
  if (path === "/metrics") {
    const all = prometheus.AggregatorRegistry.aggregate(statuses.map(({ metrics }) => metrics));
    return [200, prometheus.Registry.PROMETHEUS_CONTENT_TYPE, await all.metrics()];
  }
  const gateway = statuses.every((status) => status.gateway);
  const store = statuses.every((status) => status.store);
  const shards = statuses.map(({ metrics: _, ...health }) => health);
  const body = JSON.stringify({ ok: gateway && store, gateway, store, shards });
  return [gateway && store ? 200 : 503, "application/json", body];
}

/** Serves /healthz and /metrics. Both ask the shards afresh each time. */
export async function serveMonitor(
  host: string,
  port: number,
  ask: () => Promise<Status[]>,
): Promise<void> {
  const server = createServer(async (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    if (path !== "/healthz" && path !== "/metrics") return void response.writeHead(404).end();
    const [status, type, body] = await answer(path, await ask());
    response.writeHead(status, { "content-type": type }).end(body);
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new SetupError(`ARMCADE_METRICS_PORT cannot be used: ${error.message}`);
  });
  server.unref();
}
