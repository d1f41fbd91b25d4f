import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A way to a test's Redis that can be made slow, silent from some command on, or led to another Redis. */
export async function relayTo(redisUrl) {
  const sockets = new Set();
  const muted = new Set();
  const relay = {
    url: "",
    target: redisUrl,
    silenceOpenConnections: () => {
      for (const socket of sockets) muted.add(socket);
    },
    delay: 0,
    silentFrom: undefined,
    isSilent: false,
  };
  const server = createServer((client) => {
    const redis = connect(Number(new URL(relay.target).port), "127.0.0.1");
    for (const socket of [client, redis]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => [client.destroy(), redis.destroy()]);
    }
    let sent = Promise.resolve();
    client.on("data", (bytes) => {
      relay.isSilent ||= relay.silentFrom?.test(String(bytes)) ?? false;
      if (relay.isSilent || muted.has(client)) return;
      const due = new Promise((resolve) => setTimeout(resolve, relay.delay));
      sent = sent.then(() => due).then(() => void redis.write(bytes));
    });
    redis.pipe(client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { pathname: database } = new URL(redisUrl);
  return Object.assign(relay, { url: `redis://127.0.0.1:${server.address().port}${database}` });
}
