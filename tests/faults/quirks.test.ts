/** What Discord does that its reference does not lead one to expect. */
import { expect, test, vi } from "vitest";
import { nameOf } from "../../src/bot/attachment.js";
import { keyOf } from "../../src/features/play/sessions/slot.js";
import { slotAt } from "../support/arcade.js";
import { printing } from "../support/cartridges.js";
import { classroom } from "../support/classroom.js";
import { controlsOf, expectRefusal, liveBoards, testBot } from "../support/discord.js";
import { asm, asmFile, assign, clampFiles, labBot, prefilled } from "../support/lab.js";
import { zip } from "../support/zip.js";

const INVALID = { status: 400, body: { code: 50035, message: "No" } };
const isFollowUp = ({ method, path }) => method === "POST" && path.startsWith("/webhooks/");
const seenBy = (discord, { client }) => discord.channels.visibleTo(client.actor);

test("Edit shows the latest source on a phone, which keeps the first text of a modal's id", async () => {
  const { ann } = await labBot();
  const editing = await ann.tap(await asm(ann, "mov r0, #1"), "Edit");
  expect(prefilled(editing)).toBe("mov r0, #1");
  const again = await ann.tap(await editing.submit("mov r0, #2"), "Edit");
  expect(prefilled(again)).toBe("mov r0, #2");
});

test("a new board that gets a 400 comes as text with its controls, unless they are the fault", async () => {
  const { discord, ann } = await testBot();
  discord.fault = ({ body }, serve) => ((body.data ?? body).embeds?.length ? INVALID : serve());
  const board = await ann.type("/hangman");
  expect(board.embeds).toEqual([]);
  expect((await ann.tap(board, "L")).content).toContain("l l`");

  discord.fault = ({ body }, serve) => ((body.data ?? body).components?.length ? INVALID : serve());
  expect((await ann.type("/guess a")).content).toContain("a l l`");
});

test("where a server's uploads are limited, the board comes as text", async () => {
  const { discord, ann } = await testBot();
  discord.channels.limitedUploads.add("1");
  discord.tolerated.push(400001);
  const board = await ann.type("/hangman");
  expect(board).toMatchObject({ files: [], content: expect.stringContaining("8 letters") });
  const tapped = await ann.tap(board, "L");
  expect(tapped.content).toContain("l l`");
  expect(controlsOf(tapped).map(({ label }) => label)).toContain("A");
});

test("an assignment cannot be removed from a message that lost its last results", async () => {
  const { discord, manager } = await labBot();
  await assign(manager);
  discord.channels.limitedUploads.add("1");
  discord.tolerated.push(400001);
  const asked = await manager.type("/assignment remove name:Week 1");
  expect(asked).toMatchObject({ files: [], components: [], text: expect.stringMatching(/Remove/) });
});

test("a follow-up that was posted, though Discord said 502, is not posted again", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  const seen = await ann.type("/hangman");
  await bob.tap(seen, "L");
  discord.fault = (request, serve) => {
    const response = serve();
    return isFollowUp(request) ? { status: 502, body: {} } : response;
  };
  await ann.tapAsItWas(seen, "Give up");
  await tidied();
  expect(seenBy(discord, ann).filter(({ ephemeral }) => ephemeral)).toHaveLength(1);
});

test("an upload keeps a name that is not ASCII", async () => {
  const { ann, manager, upload } = await classroom({ wantsLab: true });
  expect((await upload(ann, printing("hi"), "", "Моя игра.bin")).text).toContain(
    "`/play моя игра`",
  );
  expect((await asmFile(ann, "año.s", "mov r0, #1")).text).toContain("año");
  const bytes = await zip(clampFiles());
  const exercise = await manager.type("/exercise upload", { filename: "Límite.zip", bytes });
  expect(exercise.text).toContain("limite");
});

test.each([
  [{ filename: "a.s", title: null }, "a.s"],
  [{ filename: "ao.S", title: "año" }, "año.S"],
  [{ filename: "ao.s", title: "año.s" }, "año.s"],
])("the upload %j is called %s", (attachment, name) => expect(nameOf(attachment)).toBe(name));

/** Ann's move waits in its queue until the bot has deferred it. */
async function slowMove({ discord, arcade, ann, tidied }, line) {
  await tidied();
  const before = discord.requests.length;
  arcade.queues.acquire(keyOf(slotAt()), () =>
    vi.waitUntil(() => discord.requests.length > before, 60_000),
  );
  const seen = await ann.type(line);
  await tidied();
  return { seen, calls: discord.requests.slice(before) };
}

test("a slow public move edits its private deferral, follows up, and then deletes it", async () => {
  const scene = await testBot();
  const { discord, ann, bob } = scene;
  await ann.type("/hangman");
  const { seen, calls } = await slowMove(scene, "/guess l");
  expect(seen).toMatchObject({ ephemeral: false, text: expect.stringContaining("l l`") });
  expect(calls.slice(0, 4).map(({ method }) => method)).toEqual([
    "POST",
    "PATCH",
    "POST",
    "DELETE",
  ]);
  expect(seenBy(discord, ann)).toEqual(seenBy(discord, bob));
  expect(liveBoards(discord, bob)).toEqual([seen.live]);

  discord.fault = ({ method }, serve) => (method === "DELETE" ? INVALID : serve());
  const next = await slowMove(scene, "/guess a");
  expect(liveBoards(discord, bob)).toEqual([next.seen.live]);
});

test("a slow refusal is never in its public deferral", async () => {
  const scene = await testBot();
  const shown = [];
  scene.discord.channels.on("change", ({ ephemeral, content }) => ephemeral || shown.push(content));
  const { seen } = await slowMove(scene, "/hangman length:40");
  expectRefusal(seen, "no word of that length");
  expect(shown).toEqual(["", "…"]);
});

test("a slow move is still posted after its deferral has been deleted", async () => {
  const scene = await testBot();
  const { discord, ann } = scene;
  await ann.type("/hangman");
  discord.tolerated.push(10008);
  discord.channels.once("change", (deferral) =>
    queueMicrotask(() => discord.channels.remove(deferral)),
  );
  const { seen, calls } = await slowMove(scene, "/guess l");
  expect(seen).toMatchObject({ ephemeral: false, text: expect.stringContaining("l l`") });
  expect(calls.map(({ method }) => method)).not.toContain("DELETE");
});
