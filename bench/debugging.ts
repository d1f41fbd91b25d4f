/** The debugger in a real bot, from a tap until its answer arrives. */

import { median, range } from "es-toolkit/math";
import { mapValues } from "es-toolkit/object";
import { pino } from "pino";
import type { Message } from "../src/playground/discord/model.js";
import { openStore } from "../src/store/open.js";
import { buildShelf } from "./guests.js";
import { figure } from "./report.js";
import { Subject } from "./subject.js";

const BACKS = 21;
/** Each runs over 10 million instructions, and then waits. */
const GUESTS = {
  counting: 'for (int i = 0; i < 5000000; i++) __asm__ volatile("");',
  storing: "static volatile int a[200000]; for (int i = 0; i < 2500000; i++) a[i % 200000] = i;",
  printing: 'char text[32]; for (int i = 0; i < 25000; i++) sprintf(text, "%d", i);',
};

export async function debugging(): Promise<void> {
  const subject = await Subject.start("armcade", {
    ARMCADE_CARTRIDGES: buildShelf(
      mapValues(GUESTS, (body) => `${body} return getchar();`),
      "-O1",
    ),
  });
  const client = subject.client(0);
  for (const name of Object.keys(GUESTS)) {
    const run = (await client.command(`/debug ${name}`).outcome).message as Message;
    figure(`${name}: Continue`, await subject.tap(client, run, "Continue"), "ms");
    const backs: number[] = [];
    for (const _ of range(BACKS)) backs.push(await subject.tap(client, run, "Back"));
    figure(`${name}: Back, the median`, median(backs), "ms");
    figure(`${name}: Back, the slowest`, Math.max(...backs), "ms", 200);
  }
  await subject.stop();
  const store = await openStore(`sqlite://${subject.folder}/armcade.sqlite`, pino());
  const sizes: number[] = [];
  for await (const keys of store.keys("debug:"))
    sizes.push(...(await store.fetch(keys)).map((stored) => stored?.text.length ?? 0));
  await store.close();
  figure("The largest stored run", Math.max(...sizes), "bytes", 64_000);
}
