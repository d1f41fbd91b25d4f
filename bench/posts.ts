/** Many servers' daily posts fall due at once, while one server plays. */
import { median, range } from "es-toolkit/math";
import { pino } from "pino";
import { changeSettings } from "../src/features/general/change-settings.js";
import { openStore } from "../src/store/open.js";
import { figure } from "./report.js";
import { longId, Subject, scratchFolder } from "./subject.js";

const SERVERS = 1000;

export async function posts(): Promise<void> {
  const url = `sqlite://${scratchFolder()}/armcade.sqlite`;
  const subject = await Subject.start("armcade", { ARMCADE_STORE: url });
  const { discord } = subject;
  const times: number[] = [];
  discord.intercept = (request, serve) => {
    if (request.method === "POST" && request.path.startsWith("/channels/"))
      times.push(performance.now());
    return serve();
  };
  const store = await openStore(url, pino({ enabled: false }));
  for (const server of range(SERVERS)) {
    const [guild, id] = [longId(2e6 + server), longId(3e6 + server)];
    discord.serverChannels.set(id, { id, name: "daily", guild });
    await changeSettings({ arcade: { store }, place: { venue: guild } }, { dailyChannel: id });
  }
  const taps: number[] = [];
  for (let games = 0; times.length < SERVERS; games++) {
    // One player could not start this many games in a day.
    const player = subject.client(0, games % 100);
    const board = await subject.type(player, "/hangman");
    for (const letter of "EAT") taps.push(await subject.tap(player, board, letter));
    await player.command("/giveup").outcome;
  }
  const rate = (1000 * (SERVERS - 1)) / (times.at(-1) - times[0]);
  figure("Posts a second", rate, "", 50);
  figure("100,000 posts at that rate", 100_000 / rate / 60, "minutes");
  figure(`The median of ${taps.length} taps meanwhile`, median(taps), "ms");
  figure("The worst of them", Math.max(...taps), "ms", 50);
  await store.backend.close();
  await subject.stop();
}
