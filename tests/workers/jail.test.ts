import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { getPriority } from "node:os";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { inspectJail } from "../../src/cli/jail.js";
import { packProgram } from "../../src/emulator/program.js";
import { assembleJob } from "../../src/features/asm/jobs.js";
import { build as buildFiles } from "../../src/toolchain/build.js";
import { compileFiles } from "../../src/toolchain/compile.js";
import { withSharedLibraries } from "../../src/toolchain/toolchain.js";
import { candidateJails, NODE, startJailed } from "../../src/workers/jail/jail.js";
import { findToolchains, openWorkshop } from "../../src/workers/jail/workshop.js";
import { armcade } from "../support/cli.js";
import { emulator } from "../support/engines.js";
import { assemble } from "../support/guests.js";
import { provenConfinement } from "../support/jail.js";
import { folderWith } from "../support/scratch.js";
import { testPool, workersIn } from "../support/workers.js";

const toolchains = await findToolchains();

/** A listener of this test's own, on loopback, and how many have reached it. */
async function listen() {
  const server = createServer((socket) => {
    heard.count++;
    socket.end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const heard = { count: 0, port: server.address().port };
  return heard;
}

// A host may forbid either, as Docker forbids bubblewrap's namespaces.
const proven = (
  await Promise.all(
    candidateJails().map((jail) => provenConfinement(emulator.engine, toolchains, [jail])),
  )
).filter(({ jail }) => jail);

test("this host has a jail, and each that holds a worker holds the tools", () => {
  expect(proven.length).toBeGreaterThan(0);
  expect(proven.filter((each) => !each.toolchains)).toEqual([]);
});

describe.each(proven)("in $jail.kind", (confinement) => {
  const { jail, readable } = confinement;

  test("a worker reaches no other file, no environment and no listener", async () => {
    const [outside, heard] = [folderWith({ ".env": "tweet" }), await listen()];
    const script = `const fs = require("node:fs"), can = (act) => { try { act(); return true; } catch { return false; } };
      const report = (connects) => console.log(JSON.stringify([
        can(() => fs.readFileSync("${outside}/.env")), can(() => fs.readFileSync("${process.cwd()}/README.md")),
        can(() => fs.writeFileSync("${outside}/made", "")), can(() => fs.readFileSync("/proc/${process.pid}/environ")),
        can(() => fs.closeSync(fs.openSync("${process.cwd()}/package.json", "r+"))), "PATH" in process.env, connects,
      ]));
      require("node:net").connect(${heard.port}, "127.0.0.1", () => report(true)).on("error", () => report(false)).resume();`;
    const tryIn = async (kind) => {
      const cwd = kind?.kind === "bubblewrap" ? "/tmp" : folderWith();
      const { child } = startJailed(kind, { readable, writable: cwd, cwd, isWorker: true }, [
        ...NODE,
        "-e",
        script,
      ]);
      return JSON.parse(await text(child.stdout));
    };
    // Under bubblewrap the write may land in the worker's own /tmp, so the host's folder is what counts.
    expect((await tryIn(jail)).toSpliced(2, 1)).toEqual(Array(6).fill(false));
    expect([heard.count, existsSync(`${outside}/made`)]).toEqual([0, false]);
    expect(await tryIn(undefined)).toEqual([true, true, true, true, true, false, true]);
  });

  test("a tool has its limits, and reaches no listener and starts no process", async () => {
    const [folder, heard] = [folderWith(), await listen()];
    const tools = { readable: await withSharedLibraries(["/bin/bash"]) };
    const run = (script) =>
      openWorkshop(jail, toolchains, folder).run(["/bin/bash", "--norc", "-c", script], {
        tools,
        folder,
        cwd: folder,
      });
    expect((await run("ulimit -t >&2; ulimit -v >&2; echo hi >own")).output).toBe("5\n524288\n");
    expect(readFileSync(`${folder}/own`, "utf8")).toBe("hi\n");
    expect((await run(`echo hi >/dev/tcp/127.0.0.1/${heard.port}`)).succeeded).toBe(false);
    expect((await run("(echo forked >&2); :")).output).toMatch(/fork: Operation not permitted/);
    expect(heard.count).toBe(0);
  });

  test("a source reads no file of the host's, and none of the worker's", async () => {
    const outside = folderWith({ canary: "mov r0, #77 @ tweet\n" });
    const { workers } = testPool({}, emulator.engine, confinement);
    for (const path of [
      `${outside}/canary`,
      `../../../../..${outside}/canary`,
      `${process.cwd()}/package.json`,
      "/proc/self/cmdline",
    ]) {
      for (const directive of [".incbin", ".include", "#include"]) {
        const job = { name: "main.s", source: `nop\n${directive} "${path}"`, architecture: "arm" };
        const { fault } = await workers
          .run(assembleJob, job, { venue: "1" })
          .catch((error) => error);
        expect(fault.diagnostics[0].message).toMatch(
          /not found|can't open|No such file|Permission denied/,
        );
      }
    }
  });

  test("m4 and the C compiler read no other file and run no other program, within the tools' limits", async () => {
    const outside = folderWith({ canary: "tweet" });
    const [jailed, free] = [jail, undefined].map((kind) =>
      openWorkshop(kind, toolchains, folderWith()),
    );
    const said = (building) =>
      building.then(
        () => "built",
        (error) => JSON.stringify(error.fault),
      );
    const byM4 = (workshop, text) =>
      said(buildFiles(workshop, new Map([["a.s", Buffer.from(`define(x, y)\n${text}`)]]), "arm"));
    const byGcc = (workshop, text) =>
      said(compileFiles(workshop, new Map([["a.c", Buffer.from(text)]]), "arm"));
    for (const [tool, text] of [
      [byM4, `include(${outside}/canary)`],
      [byM4, `undivert(\`${outside}/canary')`],
      [byGcc, `#include "${outside}/canary"`],
      [byGcc, `asm(".include \\"${outside}/canary\\"");`],
    ]) {
      expect(await tool(free, text)).toMatch(/tweet|expected/);
      expect(await tool(jailed, text)).not.toMatch(/tweet|expected/);
    }
    // The macros that run commands are taken away, and here they are not.
    const [tools] = toolchains.installed;
    const folder = folderWith({
      "a.m4": `syscmd(\`echo > ${outside}/made; echo > made')esyscmd(\`echo ran')`,
    });
    const { printed } = await jailed.run([tools.m4, "a.m4"], { tools, folder, cwd: folder });
    expect([printed, existsSync(`${outside}/made`), existsSync(`${folder}/made`)]).toEqual([
      "",
      false,
      false,
    ]);
    expect(
      await byM4(jailed, "define(more, `0123456789abcdef 0123456789abcdef more')more"),
    ).toContain("over-limit");
  });

  test("a worker yields to the bot, and still gets its share of a busy host", async () => {
    const { workers, play } = testPool({}, emulator.engine, confinement);
    play("1", packProgram(assemble("_start: b .")));
    await expect.poll(() => workersIn(workers, "busy").length, { interval: 5 }).toBe(1);
    const [{ pid }] = workersIn(workers, "busy");
    expect(getPriority(pid)).toBe(Math.min(getPriority() + 3, 19));
  });

  test("the pool watches and kills the worker itself", async () => {
    const { workers, play } = testPool({ memoryBytes: 20 * 2 ** 20 }, emulator.engine, confinement);
    const result = play("1", packProgram(assemble("_start: b .")));
    await expect.poll(() => workersIn(workers, "busy").length, { interval: 5 }).toBe(1);
    const [{ pid }] = workersIn(workers, "busy");
    expect(readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0")[0]).toBe(process.execPath);
    expect(await result).toContain("outgrew its memory");
    await expect.poll(() => existsSync(`/proc/${pid}/fd/0`)).toBe(false);
  });
});

test("a jail that holds nothing is not believed", async () => {
  const folder = folderWith({
    bwrap: '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@" 3>&-\n',
  });
  chmodSync(`${folder}/bwrap`, 0o755);
  expect(
    await provenConfinement(emulator.engine, toolchains, [
      { kind: "bubblewrap", program: `${folder}/bwrap` },
    ]),
  ).toEqual({});
});

test.runIf(proven.some(({ jail }) => jail.kind === "Landlock"))(
  "a bubblewrap that fails its proof is not dropped in silence",
  async () => {
    const broken = { kind: "bubblewrap", program: "/bin/false" };
    const { proof, workers } = await inspectJail({}, emulator.engine, [
      broken,
      { kind: "Landlock" },
    ]);
    workers.close();
    expect(proof).toMatch(/^Landlock kept.*bubblewrap is installed, but failed/);
  },
);

test("doctor names the jail, and the packages that the lab lacks", async () => {
  expect((await armcade(["doctor"], { env: { ARMCADE_LAB: "on" } })).stdout).toMatch(
    /^ok +jail +(bubblewrap|Landlock).*\nok +lab +the assembler/m,
  );
  const bare = await armcade(["doctor"], { env: { ARMCADE_LAB: "on", PATH: folderWith() } });
  expect(bare.stdout).toMatch(/FAIL lab .*apt-get install gcc-arm-linux-gnueabihf/);
});

test("the jail holds when LD_LIBRARY_PATH has other copies of the host's libraries, as conda's has", async () => {
  const libc = (await withSharedLibraries([process.execPath])).find((path) =>
    /libc\.so/.test(path),
  );
  const copies = folderWith({ "libc.so.6": readFileSync(libc) });
  const { stdout } = await armcade(["doctor"], {
    env: { ARMCADE_LAB: "on", LD_LIBRARY_PATH: copies },
  });
  expect(stdout).toMatch(/^ok +jail.*\nok +lab/m);
});

test("with no jail the bot assembles nothing and says what to install, and the playground goes on with a notice", async () => {
  const inspect = async (settings) => {
    const { workers, ...faults } = await inspectJail(
      { ARMCADE_LAB: "on", ...settings },
      emulator.engine,
      [],
    );
    return { confinement: workers.confinement, ...faults };
  };
  const advice = expect.stringContaining("apt-get install bubblewrap");
  const confinement = { lacksRequiredJail: true };
  expect(await inspect()).toEqual({ confinement, jailFault: advice, labFault: advice });
  expect(await inspect({ ARMCADE_LAB: "off" })).toEqual({ confinement, jailFault: advice });
  expect(await inspect({ ARMCADE_JAIL: "optional" })).toEqual({
    confinement: {},
    jailFault: advice,
    labFault: advice,
  });
  expect(await inspect({ ARMCADE_LAB: "off", isPlayground: true })).toEqual({
    confinement: {},
    jailFault: advice,
  });
  expect(await inspect({ isPlayground: true })).toEqual({
    confinement: { toolchains },
    jailFault: advice,
  });
});
