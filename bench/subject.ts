import { type ChildProcess, fork } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ChannelType, PermissionFlagsBits } from "discord.js";
import { sumBy } from "es-toolkit/math";
import { Client } from "../src/playground/discord/client.js";
import type { Message } from "../src/playground/discord/model.js";
import { StandIn } from "../src/playground/discord/stand-in.js";

export const ENGINE = process.env.ARMCADE_ENGINE === "wasm" ? "wasm" : "native";
export const GUILD = "1200000000000000001";
const KNOWN_CHANNELS = 1100;
process.setMaxListeners(0);
const root = mkdtempSync(join(tmpdir(), "armcade-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(root, "run-"));
/** As long as Discord's own ids, since they are stored. */
export const longId = (index: number): string => String(1300000000000000000n + BigInt(index));

export function controlOf(
  { components }: Message,
  label: string,
): { custom_id: string } | undefined {
  return components
    .flatMap((row) => row.components)
    .find((each) => "label" in each && each.label === label);
}

/** Puts something between a bot and the stand-in, and gives the environment that the bot needs for it. */
export type Route = (discord: StandIn) => Promise<Record<string, string>>;

/** A bot in its own process, on its own instance of the stand-in. */
export class Subject {
  private constructor(
    readonly discord: StandIn,
    readonly folder: string,
    private readonly child: ChildProcess,
  ) {}

  static async start(
    bot: "armcade" | "gamecord",
    env: Record<string, string>,
    route?: Route,
  ): Promise<Subject> {
    const discord = await StandIn.start();
    const routed = await route?.(discord);
    const channels = Array.from({ length: KNOWN_CHANNELS }, (_, index) => ({
      id: longId(index),
      type: ChannelType.GuildText,
    }));
    discord.gateway.guilds = [{ id: GUILD, channels }];
    discord.channels.setMaxListeners(0);
    const folder = scratchFolder();
    const child = fork(
      resolve(bot === "armcade" ? "dist/cli/main.js" : "bench/gamecord-bot.js"),
      ["bot"],
      {
        cwd: folder,
        execArgv: ["--import", pathToFileURL("bench/meter.js").href],
        stdio: ["ignore", "pipe", "inherit", "ipc"],
        env: {
          ...env,
          ...routed,
          ARMCADE_ENGINE: ENGINE,
          NODE_PATH: process.env.NODE_PATH,
          DISCORD_TOKEN: discord.token,
          DISCORD_API_URL: discord.apiUrl,
        },
      },
    );
    process.on("exit", () => child.kill("SIGKILL"));
    for await (const [text] of on(child.stdout as NodeJS.ReadableStream, "data")) {
      if (String(text).includes("is ready")) break;
    }
    return new Subject(discord, folder, child);
  }

  client(channel: number, player = channel, permissions?: bigint): Client {
    const user = { id: longId(1e6 + player), name: `Player number ${player}` };
    return new Client(this.discord, { user, guild: GUILD, channel: longId(channel), permissions });
  }

  /** Someone in a server other than `GUILD`, who may do anything there. */
  manager(server: number, channel = 0, player = server): Client {
    return new Client(
      this.discord,
      {
        ...this.client(player).actor,
        guild: longId(2e6 + server),
        channel: longId(1e7 * (server + 1) + channel),
        permissions: PermissionFlagsBits.ManageGuild,
      },
      [this.client(server).actor.user],
    );
  }

  async type(client: Client, line: string): Promise<Message> {
    const { message } = await client.command(line).outcome;
    if (!message || message.ephemeral)
      throw new Error(`${line} was not played: ${message?.content}`);
    return message;
  }

  /** Returns the milliseconds until the request that changes the board has arrived. */
  async tap(client: Client, board: Message, label: string): Promise<number> {
    const control = controlOf(board, label) as { custom_id: string };
    const { revision } = board;
    const began = performance.now();
    client.press(board, control.custom_id);
    while (board.revision === revision) await once(this.discord.channels, "change");
    return performance.now() - began;
  }

  async usage(): Promise<{ cpuMs: number; rss: number; peakRss: number; longestStallMs: number }> {
    this.child.send("usage");
    return (await once(this.child, "message"))[0];
  }

  /** The CPU time of the bot's living workers. Linux only. */
  workersCpuMs(): number {
    const below = (pid: string): string[] =>
      (readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? []).flatMap(
        (child) => [child, ...below(child)],
      );
    const workers = below(String(this.child.pid));
    return sumBy(workers, (worker) => {
      const fields = readFileSync(`/proc/${worker}/stat`, "utf8").split(" ");
      return 10 * (Number(fields[13]) + Number(fields[14]));
    });
  }

  async stop(): Promise<void> {
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
    this.discord.close();
  }
}
