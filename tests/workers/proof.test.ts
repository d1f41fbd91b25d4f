import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findProgram, withSharedLibraries } from "../../src/toolchain/toolchain.js";
import { holdsTools, jailForTools } from "../../src/workers/jail/probe.js";
import { findToolchains, openWorkshop } from "../../src/workers/jail/workshop.js";
import { emulator } from "../support/engines.js";
import { provenConfinement } from "../support/jail.js";
import { folderWith } from "../support/scratch.js";

const toolchains = await findToolchains();
const bubblewrap = { kind: "bubblewrap", program: findProgram("bwrap") };
const hasBubblewrap = (await jailForTools(toolchains, folderWith()))?.kind === "bubblewrap";

/** The real bubblewrap, behind a script that does something else at its first starts. */
function misbehaving(times, instead) {
  const folder = folderWith({
    starts: "",
    bwrap: `#!/bin/sh
      echo >>"\${0%/*}/starts"
      [ "$(/usr/bin/wc -l <"\${0%/*}/starts")" -gt ${times} ] || ${instead}
      exec ${bubblewrap.program} "$@"`,
  });
  const starts = () => readFileSync(`${folder}/starts`).length;
  return { jail: { kind: "bubblewrap", program: `${folder}/bwrap` }, folder, starts };
}

/** Ends the first tries of a proof, as their time limit would, once each has started its worker. */
function runOutOfTime(times, starts) {
  let tries = 0;
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    const [limit, own] = [new AbortController(), ++tries];
    if (own <= times)
      vi.waitUntil(() => starts() === own, 60_000).then(() =>
        limit.abort(new DOMException("Too slow", "TimeoutError")),
      );
    return limit.signal;
  });
}

// A host may forbid it, as Docker does.
describe.runIf(hasBubblewrap)("with bubblewrap", () => {
  const prove = (jail) =>
    provenConfinement(emulator.engine, undefined, [jail, { kind: "Landlock" }]);

  test("a proof that fails once is tried again, before any weaker jail", async () => {
    const { jail } = misbehaving(1, "exit 1");
    expect((await prove(jail)).jail).toBe(jail);
  });

  test("so is the proof for armcade play", async () => {
    const { jail, folder } = misbehaving(1, "exit 1");
    vi.stubEnv("PATH", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await jailForTools(toolchains, folderWith())).toEqual(jail);
  });

  test("a slow host keeps its jail, and one that never finishes is not said to have none", async () => {
    const slow = misbehaving(2, "exec /bin/cat 4>&1 >/dev/null");
    runOutOfTime(2, slow.starts);
    expect((await prove(slow.jail)).jail).toBe(slow.jail);

    const stuck = misbehaving(99, "exec /bin/cat 4>&1 >/dev/null");
    runOutOfTime(99, stuck.starts);
    await expect(prove(stuck.jail)).rejects.toThrow(/too busy to prove bubblewrap/);
  });

  test("the tools work when their libraries are links in a folder that they read, as on an ARM host", async () => {
    const installed = await Promise.all(
      toolchains.installed.map(async (tools) => {
        const [, ...libraries] = await withSharedLibraries([tools.as]);
        return { ...tools, readable: [...libraries.map(dirname), ...tools.readable] };
      }),
    );
    expect(
      await holdsTools(openWorkshop(bubblewrap, { ...toolchains, installed }, folderWith())),
    ).toBe(true);
  });
});

test("the proof tries each toolchain, and links with its libc", async () => {
  const jail = await jailForTools(toolchains, folderWith());
  const [first, second] = toolchains.installed;
  const holdsWith = (changes) =>
    holdsTools(
      openWorkshop(
        jail,
        { ...toolchains, installed: [first, { ...second, ...changes }] },
        folderWith(),
      ),
    );
  expect(await holdsWith({})).toBe(true);
  expect(await holdsWith({ readable: [] })).toBe(false);
  expect(await holdsWith({ libc: folderWith() })).toBe(false);
  expect(await holdsWith({ readable: [...second.readable, "/etc/passwd"] })).toBe(false);
});
