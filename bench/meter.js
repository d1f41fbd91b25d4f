// Loaded into a measured process, to report its own use of CPU and memory.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1000,
    rss: process.memoryUsage.rss(),
    peakRss: 1024 * process.resourceUsage().maxRSS,
  });
});
