/** The wait for the board at a person's pace, with Discord a network away. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { median } from "es-toolkit/math";
import { figure } from "./report.js";
import { playGames, startRivals } from "./rivals.js";
import { type Route, scratchFolder } from "./subject.js";

const ROUND_TRIP_MS = 50;
const PAUSE_MS = 6000;

async function portOf(server: Server): Promise<number> {
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return (server.address() as AddressInfo).port;
}

/** Passes on everything in order, each piece `delayMs` after it came or after `notBefore`. */
function forward(from: Socket, to: Socket, delayMs: number, notBefore = 0): void {
  let sent: Promise<unknown> = Promise.resolve();
  const later = (send: () => unknown): void => {
    const due = setTimeout(Math.max(0, notBefore - performance.now()) + delayMs);
    sent = sent.then(() => due).then(send);
  };
  from.setNoDelay().on("error", () => {});
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.destroy()));
}

/** TLS in front of the stand-in, and the delay in front of that. The gateway goes the same way. */
const distant: Route = async (discord) => {
  const [key, cert] = ["key", "cert"].map((name) => join(scratchFolder(), `${name}.pem`));
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
  execFileSync("openssl", ["req", "-x509", ...newKey, ...subject, "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  const standInPort = Number(new URL(discord.origin).port);
  const tlsPort = await portOf(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert), noDelay: true }, (near) => {
      const far = connect({ port: standInPort, host: "127.0.0.1", noDelay: true });
      near.pipe(far).pipe(near);
      for (const socket of [near, far]) socket.on("error", () => {});
    }),
  );
  const port = await portOf(
    createServer((near) => {
      const far = connect(tlsPort, "127.0.0.1");
      // Loopback connects at once, where TCP's own handshake would take a round trip.
      forward(near, far, ROUND_TRIP_MS / 2, performance.now() + ROUND_TRIP_MS);
      forward(far, near, ROUND_TRIP_MS / 2);
    }),
  );
  discord.origin = `https://127.0.0.1:${port}`;
  return { NODE_EXTRA_CA_CERTS: cert };
};

export async function pace(): Promise<void> {
  const wait: Record<string, number> = {};
  for (const [name, subject] of Object.entries(await startRivals(distant))) {
    wait[name] = median((await playGames(subject, 1, PAUSE_MS)).waits);
    await subject.stop();
    figure(`${name}: from the tap to the new board`, wait[name], "ms");
  }
  for (const name of ["text", "pictures"])
    figure(
      `${name}: from the tap to the new board`,
      wait[name] / wait.gamecord,
      "x gamecord",
      0.35,
    );
}
