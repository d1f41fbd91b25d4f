/** What the command line says of a set-up, or a file, that is wrong. */
import { once } from "node:events";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { sizeTypeOf } from "../../src/emulator/native.js";
import { armcade } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { folderWith } from "../support/scratch.js";

test.each([
  [{ interactionsEndpoint: "https://example.test/hook" }, /FAIL token.*Endpoint URL.*Empty it/],
  [{ requiresCodeGrant: true }, /FAIL token.*Code Grant.*Turn it off/],
])("doctor fails an application with %j, and says what to change", async (settings, advice) => {
  const discord = await watchedDiscord();
  Object.assign(discord.application, settings);
  const env = { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token };
  expect(await armcade(["doctor"], { env })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(advice),
  });
});

test("rediss:// sends the server's name", async () => {
  const names = [];
  const SNICallback = (name, refuse) => refuse(new Error(String(names.push(name))));
  const server = createServer({ SNICallback }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const env = {
    ARMCADE_STORE: `rediss://localhost:${server.address().port}`,
    NODE_OPTIONS: "--dns-result-order=ipv4first",
  };
  await armcade(["forget", "1"], { env });
  expect(names).toEqual(["localhost"]);
});

test("an engine that is there but cannot be loaded is not called missing", async () => {
  const env = { ARMCADE_ENGINE: "native", NODE_OPTIONS: "--no-addons" };
  const { stderr } = await armcade(["play", "hangman"], { env });
  expect(stderr).toMatch(/cannot be loaded: koffi.*failed: /);
  expect(stderr).not.toContain("not installed");
});

test("sizes are bound as each version of Unicorn declares them", () => {
  expect([0x020001ff, 0x020103ff, 0x02010401, 0x020200ff].map(sizeTypeOf)).toEqual([
    "size_t",
    "size_t",
    "uint64_t",
    "uint64_t",
  ]);
});

test.each([
  [["doctor"], { ".env/pyvenv.cfg": "" }, ".env is a folder"],
  [["replay", "gone.json"], {}, "There is no file gone.json"],
  [["replay", "proofs"], { "proofs/a": "" }, "proofs is a folder"],
  [
    ["replay", "wrong.json"],
    { "wrong.json": JSON.stringify({ armcadeProof: 2, transcript: Array(500_000).fill(1) }) },
    "wrong.json: This is not an Armcade proof",
  ],
  [
    ["replay", "odd.json"],
    { "odd.json": JSON.stringify({ armcadeProof: 2, ["x".repeat(9000)]: 1, seed: 1, game: 1 }) },
    "odd.json: This is not an Armcade proof",
  ],
  [["play", "film"], { film: "" }, "film is over"],
])("armcade %j names the file in a short message", async (args, files, message) => {
  const cwd = folderWith(files);
  if ("film" in files) truncateSync(join(cwd, "film"), 2 ** 30);
  const { status, stderr } = await armcade(args, { cwd });
  expect(status).not.toBe(0);
  expect(stderr).toContain(message);
  expect(stderr.length).toBeLessThan(500);
});
