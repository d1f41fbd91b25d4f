import { PermissionFlagsBits } from "discord.js";
import { expect, test, vi } from "vitest";
import { download } from "../../src/bot/attachment.js";
import { ANN, BOB } from "../support/arcade.js";
import { expectRefusal, testBot } from "../support/discord.js";

async function managed() {
  const scene = await testBot();
  const manager = scene.discord.person(ANN, { permissions: PermissionFlagsBits.ManageGuild });
  const upload = (text, who = manager) =>
    who.type("/wordlist upload", { filename: "words.txt", bytes: Buffer.from(text) });
  return { ...scene, manager, upload };
}

test("a manager uploads a list, sees what became of it, and removes it", async () => {
  const { discord, manager, bob, upload } = await managed();
  const report = await upload("\ufeffCAFÉ,cafe\r\n\r\nt-shirt\r\n");
  expectRefusal(
    report,
    /1 word accepted\*\*: cafe\n.*1 skipped, a duplicate.*1 skipped, a character.*t\\-shirt" \(line 3\)/s,
  );
  expect((await manager.type("/wordlist show")).text).toBe(report.text);
  expect((await bob.type("/hangman")).text).toContain("This server's words\n**`_ _ _ _`**");
  expect(
    (await discord.person(BOB, { channel: "11" }).type("/hangman theme:standard")).text,
  ).toContain("8 letters");
  expect(
    (await discord.person(BOB, { guild: "2", channel: "20" }).type("/hangman")).text,
  ).toContain("8 letters");

  await manager.type("/wordlist remove");
  expect((await bob.type("/guess cafe")).text).toContain("Congratulations!");
  expectRefusal(await bob.type("/hangman theme:server"), "no word list");
  expect((await bob.type("/hangman")).text).toContain("8 letters");
});

test("a refused upload names the cause and leaves the old list", async () => {
  const { manager, bob, upload } = await managed();
  expect((await upload("zebra\n".padEnd(2 ** 20, "\n"))).text).toContain("1 word accepted");
  expectRefusal(await upload("spoon", bob), "Manage Server");
  expectRefusal(await bob.type("/wordlist remove"), "Manage Server");
  expectRefusal(await upload("ox\n".repeat(400_000)), "over 1 MB");
  expectRefusal(await upload(Buffer.from("café", "latin1")), "not UTF-8");
  expectRefusal(await upload("123"), "no word of 2 to 20 letters");
  expect((await manager.type("/wordlist show")).text).toContain("zebra");
});

test("games on a list share one program, and a new list is used at once by every process", async () => {
  const { discord, arcade, upload } = await managed();
  const other = await testBot({ url: arcade.url });
  const startIn = async ({ person }, channel) =>
    (await person(BOB, { channel }).type("/hangman")).text;
  await upload("zebra");
  const fetch = vi.spyOn(other.arcade.store, "fetch");
  for (const text of await Promise.all(
    ["11", "12", "13"].map((channel) => startIn(other.discord, channel)),
  ))
    expect(text).toContain("5 letters");
  expect(fetch.mock.calls.flat(2).filter((key) => key === "words:1")).toHaveLength(1);
  await upload("cafe");
  expect(await startIn(other.discord, "14")).toContain("4 letters");
  expect(await startIn(discord, "15")).toContain("4 letters");
});

test("an attachment is fetched only from Discord, and its stated size is not trusted", async () => {
  const { discord } = await managed();
  const { id } = discord.host("big.txt", Buffer.alloc(2 ** 21));
  const attachment = { size: 10, url: `${discord.origin}/attachments/${id}/big.txt` };
  const fetching = vi.spyOn(globalThis, "fetch");
  await expect(download(attachment)).rejects.toThrow("not on Discord");
  expect(fetching).not.toHaveBeenCalled();
  await expect(download(attachment, discord.apiUrl)).rejects.toThrow("list too long");

  discord.fault = () => ({ status: 302, headers: { location: attachment.url } });
  const moved = { size: 10, url: `${discord.apiUrl}/v10/gateway/bot` };
  await expect(download(moved, discord.apiUrl)).rejects.toThrow("did not hand over");
});
