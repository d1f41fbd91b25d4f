import { expect, test } from "vitest";
import { cartridgeFiles, printing, shelfOf } from "../support/cartridges.js";
import { classroom } from "../support/classroom.js";
import { armcade, launchBot } from "../support/cli.js";
import { expectRefusal, testBot, watchedDiscord } from "../support/discord.js";
import { adding, asm } from "../support/lab.js";
import { folderWith } from "../support/scratch.js";

/** A seccomp filter by which landlock_create_ruleset (444) gives ENOSYS, to this process and its children. */
const WITHOUT_LANDLOCK = `const koffi = require("${process.cwd()}/node_modules/koffi");
  koffi.struct("program", { length: "uint16_t", filter: "void *" });
  const prctl = koffi.load("libc.so.6").func("int prctl(int, long, program *, long, long)");
  const filter = Uint32Array.of(0x20, 0, 0x01000015, 444, 6, 0x50026, 6, 0x7fff0000);
  prctl(38, 1, null, 0, 0);
  prctl(22, 2, { length: 4, filter }, 0, 0);`;

/** bubblewrap is forbidden and the kernel has no Landlock, as for the image on Raspberry Pi OS. */
function withNoJail(env = {}, files = {}) {
  const cwd = folderWith({ bwrap: "#!/bin/sh\nexit 1", "kernel.cjs": WITHOUT_LANDLOCK, ...files });
  const PATH = `${cwd}:${process.env.PATH}`;
  return { cwd, env: { PATH, NODE_OPTIONS: `--require ${cwd}/kernel.cjs`, ...env } };
}

test("with no jail armcade judge exits with 2, unless the jail is optional", async () => {
  const judge = (env) =>
    armcade(["judge", "add_three", "a.s"], withNoJail(env, { "a.s": adding() }));
  expect(await judge()).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/No jail.*install bubblewrap.*ARMCADE_JAIL=optional/),
  });
  expect(await judge({ ARMCADE_JAIL: "optional" })).toEqual({
    status: 0,
    stdout: expect.stringContaining("a.s: Passed"),
    stderr: expect.stringContaining("with no jail"),
  });
});

test("doctor fails uploads that cannot run, and says what to do on Raspberry Pi OS", async () => {
  const { stdout } = await armcade(["doctor"], withNoJail({ ARMCADE_UPLOADS: "on" }));
  expect(stdout).toMatch(/^FAIL jail .*uploads do not run.*Raspberry Pi OS.*outside Docker/m);
});

test("the bot takes no upload with no jail, and its log says so", async () => {
  const discord = await watchedDiscord();
  const bot = launchBot(discord, withNoJail({ ARMCADE_UPLOADS: "on" }));
  await bot.printed("Armcade is ready");
  expect(bot.stdout).toMatch(/"warn".*uploads do not run/);
  const manager = discord.person(undefined, { permissions: 32n });
  const file = { filename: "quiz", bytes: printing("first") };
  expectRefusal(await manager.type("/cartridge upload", file), "no jail");
});

test("once the jail is lost, nothing stored that a user supplied runs, and the operator's cartridges do", async () => {
  const shelf = shelfOf(cartridgeFiles("ours", printing("welcome")));
  const before = await classroom({ shelf, wantsLab: true });
  const { discord, ann, bob } = before;
  await before.upload(ann, printing("first"), "debug:true");
  await ann.type("/play quiz");
  const debugging = await ann.type("/debug quiz");
  const waiting = await asm(ann, "mov r0, #0; sub r1, sp, #8; mov r2, #1; mov r7, #3; svc 0");
  await before.bot.stop();

  const confinement = { lacksRequiredJail: true };
  await testBot({ discord, url: before.arcade.url, shelf, takesUploads: true, confinement });
  expectRefusal(await ann.type("/type x"), "no jail");
  expectRefusal(await discord.person(undefined, { channel: "11" }).type("/play quiz"), "no jail");
  expectRefusal(await ann.tap(debugging, "Step"), "no jail");
  expectRefusal(await (await ann.tap(waiting, "Type")).submit("x"), "no jail");
  expectRefusal(await bob.type("/giveup"), "starter or a moderator");
  expect((await ann.type("/giveup")).ephemeral).toBe(false);
  expect((await ann.type("/play ours")).text).toContain("welcome");
});
