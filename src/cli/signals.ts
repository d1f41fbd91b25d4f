/** Resolves at the first request to stop. A second Ctrl-C then ends the process at once. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // SIGTERM may come twice: from a supervisor to every process, and from the shards' manager.
    process.on("SIGTERM", () => resolve());
    process.once("SIGINT", () => resolve());
  });
}
