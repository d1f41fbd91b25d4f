// Loaded into a measured process, to report its own use of CPU and memory.
import { monitorEventLoopDelay } from "node:perf_hooks";

// Its timer costs CPU, so only the benchmarks that want it turn it on.
const stalls = monitorEventLoopDelay({ resolution: 2 });
if (process.env.METER_STALLS) stalls.enable();

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1000,
    rss: process.memoryUsage.rss(),
    peakRss: 1024 * process.resourceUsage().maxRSS,
    longestStallMs: stalls.max / 1e6,
  });
  stalls.reset();
});
