import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { MAX } from "../support/arcade.js";
import { build, build64 } from "../support/guests.js";
import { asm, HELLO, handIn, solution } from "../support/lab.js";
import { folderWith } from "../support/scratch.js";

export const run = (...command) => execFileSync(command[0], command.slice(1), { encoding: "utf8" });

export const settingsFor = (discord) => [
  `DISCORD_TOKEN=${discord.token}`,
  `DISCORD_API_URL=${discord.apiUrl}`,
  "ARMCADE_UPLOADS=on",
  "ARMCADE_LAB=on",
];

/** Each secret is set by another player, so that it is known. */
export async function winBothGames(discord) {
  const [setter, player] = [discord.person(MAX), discord.person()];
  for (const [game, secret, guess] of [
    ["hangman", "fireball", "/guess fireball"],
    ["mastermind", "RGBY", "/mastermind guess code:RGBY"],
  ]) {
    await (await setter.type(`/challenge ${game}`)).submit(secret);
    expect((await player.type(guess)).text).toMatch(/Congratulations|You broke the code/);
  }
}

/** All that runs in a worker: dynamic cartridges, the jailed assembler and the judge. */
export async function useWorkers(discord) {
  const manager = discord.person(MAX, { permissions: 32n });
  const source = `${folderWith({ "hello.c": '#include <stdio.h>\nint main() { printf("Hello %d", 6 * 7); }' })}/hello.c`;
  // The libraries are named, and so loaded, as a C++ program's would be.
  const withCpp = ["-Wl,--no-as-needed", "-l:libstdc++.so.6"];
  for (const [name, bytes] of Object.entries({
    thumb: build(source, ...withCpp),
    wide: build64(source),
  })) {
    await manager.type("/cartridge upload", { filename: name, bytes });
    expect((await manager.type(`/play ${name}`)).text).toContain("Hello 42");
  }
  expect((await asm(manager, HELLO)).text).toContain("Hello, it's me");
  expect((await asm(manager, 'nop\n.incbin "/etc/passwd"')).text).toMatch(
    /file not found|can't open/,
  );
  for (const architecture of ["arm", "aarch64"])
    expect((await handIn(manager, "hangman", solution("hangman", architecture))).text).toContain(
      "Passed",
    );
}
