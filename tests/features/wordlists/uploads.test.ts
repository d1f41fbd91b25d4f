import { ButtonStyle, PermissionFlagsBits } from "discord.js";
import { expect, test, vi } from "vitest";
import { attachment } from "../../../src/bot/attachment.js";
import { ANN, BOB, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal, lettersOn, testBot } from "../../support/discord.js";

async function managed() {
  const scene = await testBot();
  const manager = scene.discord.person(ANN, { permissions: PermissionFlagsBits.ManageGuild });
  const upload = (text, options = "", who = manager) =>
    who.type(`/wordlist upload ${options}`, { filename: "words.txt", bytes: Buffer.from(text) });
  return { ...scene, manager, upload };
}

test("a manager uploads a list, sees what became of it, and removes it", async () => {
  const { discord, manager, bob, upload } = await managed();
  const report = await upload("\ufeffCAFÉ\r\ncafé\r\nt_shirt\r\n\r\n");
  expectRefusal(
    report,
    /^1 word accepted\ncafé\n.*1 skipped, a duplicate.*1 skipped, a character.*t\\_shirt" \(line 3\)/s,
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
  expectRefusal(await upload("spoon", "", bob), "Manage Server");
  expectRefusal(await bob.type("/wordlist remove"), "Manage Server");
  expectRefusal(await upload("ox\n".repeat(400_000)), "over 1 MB");
  expectRefusal(await upload(Buffer.from("café", "latin1")), /not UTF-8.*"CSV UTF-8"/);
  expectRefusal(await upload("123"), "no word that can be played");
  const scrap = await upload("猫\n犬\n魚\n鳥\n馬\n牛\ntv");
  expectRefusal(scrap, /only 1 word.*6 skipped, not in the list's alphabet.*Nothing has changed/s);
  expect(String(scrap.files[0].bytes)).toMatch(/1\t猫\n2\t犬\n3\t魚\n4\t鳥\n5\t馬\n6\t牛\n$/);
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
  const file = { size: 10, url: `${discord.origin}/attachments/${id}/big.txt` };
  const download = (sent, apiUrl) =>
    attachment(sent, apiUrl).read(2 ** 20, new Error("list too long"));
  const fetching = vi.spyOn(globalThis, "fetch");
  await expect(download(file, undefined)).rejects.toHaveProperty("id", "refusal-not-on-discord");
  expect(fetching).not.toHaveBeenCalled();
  await expect(download(file, discord.apiUrl)).rejects.toThrow("list too long");

  discord.fault = () => ({ status: 302, headers: { location: file.url } });
  const moved = { size: 10, url: `${discord.apiUrl}/v10/gateway/bot` };
  await expect(download(moved, discord.apiUrl)).rejects.toHaveProperty(
    "id",
    "refusal-not-handed-over",
  );
});

test("a teacher's spreadsheet deals its words, with the clue as plain text from the first board on", async () => {
  const { manager, bob, upload } = await managed();
  const preview = await upload(
    'Week 3\nWord,Definition\notter,"a *small*, furry, playful @everyone"\n',
  );
  const report = await manager.tap(preview, "Save this list");
  expect(report.text).toMatch(/^1 word accepted\notter\n\nLine 2 is a header/);
  const clue = "Clue: a \\*small\\*, furry, playful \\@everyone";
  const board = await bob.type("/hangman");
  expect(board.text).toContain(`(5 letters)\n${clue}`);
  expect((await bob.tap(board, "T")).text).toContain(clue);
});

test("a list is played in its own language", async () => {
  const { discord, bob, upload } = await managed();
  expectRefusal(await upload("año", "language:xx"), "no such language");
  expect((await upload("año", "language:ES")).text).toContain("Language: Spanish");
  const board = await bob.type("/hangman");
  expect((await bob.tap(board, "N")).text).toMatch(/`_ _ _`.*Lives lost: H/s);
  expect((await bob.tap(board, "Ñ")).text).toContain("`_ ñ _`");
  expect((await bob.type("/guess Año.")).text).toContain("Congratulations!");

  await upload("crème brûlée", "name:dessert language:fr");
  const chef = discord.person(BOB, { channel: "11" });
  const tapped = await chef.tapAll(await chef.type("/hangman theme:dessert"), ["U", "A"]);
  expect(tapped.text).toContain("`_ _ _ _ _ / _ _ û _ _ _`** (11 letters)");
  const styleOf = (letter) => controlsOf(tapped).find(({ label }) => label === letter).style;
  expect(["U", "A"].map(styleOf)).toEqual([ButtonStyle.Success, ButtonStyle.Danger]);
  expect((await chef.type("/guess crème fraîch")).text).toContain("Wrong words: •••••");
});

test("all 42 letters of the largest alphabet can be tapped on the first move", async () => {
  const { bob, upload } = await managed();
  await upload("әғқңөұүһіђ", "language:kk");
  const board = await bob.type("/hangman");
  expect(new Set(lettersOn(board)).size).toBe(42);
  expect((await bob.tapAll(board, [..."ӘҒҚҢӨҰҮҺІЂ"])).text).toContain("Congratulations!");
});

test("a server has ten named lists beside its default, and they are offered with the themes", async () => {
  const { discord, manager, bob, upload } = await managed();
  const offered = async (typed, who = bob) =>
    (await who.suggestions(`/hangman theme:${typed}`)).map(({ value }) => value);
  for (let week = 1; week <= 10; week++) await upload("zebra", `name:Week ${week}`);
  expectRefusal(await upload("zebra", "name:one more"), "10 named lists");
  expectRefusal(await upload("zebra", "name:Films"), "own themes");
  expectRefusal(await upload("zebra", "name:a:b"), "A list's name");
  expect((await upload("ox", "name:WEEK 1")).text).toContain("`/hangman theme:week 1`");
  expect(await offered("")).toHaveLength(22);
  expect(await offered("week 1")).toEqual(["week 1", "week 10"]);
  expect(await offered("", discord.person(BOB, { guild: "2" }))).toHaveLength(12);
  expect(await offered("paises", discord.person(BOB, { locale: "es-ES" }))).toEqual(["countries"]);
  expect((await manager.suggestions("/wordlist upload language:swed"))[0].value).toBe("sv");
  expect((await manager.type("/wordlist show")).text).toMatch(/no default list.*week 1, week 10/);

  expectRefusal(await bob.type("/hangman theme:week 11"), "no such theme");
  expect((await bob.type("/hangman theme:Week 1")).text).toContain("Hangman · week 1\n**`_ _`**");
  const again = await bob.tap(await bob.type("/guess ox"), "Play again");
  expect(again.text).toContain("Hangman · week 1");
  expect((await discord.person(BOB, { channel: "11" }).type("/hangman")).text).toContain(
    "8 letters",
  );
  expect((await upload("spoon")).text).toContain("1 word accepted");
  await manager.type("/wordlist remove name:week 1");
  expectRefusal(await manager.type("/wordlist remove name:week 1"), "no list of that name");
  expect((await bob.tap(await bob.type("/guess ox"), "Play again")).text).toMatch(
    /^That word list has been removed.*8 letters/s,
  );
  expect((await upload("zebra", "name:one more")).text).toContain("1 word accepted");
});

test("an unclear table is previewed, and nothing changes until its manager has chosen", async () => {
  const { discord, manager, bob, upload } = await managed();
  await upload("zebra");
  const preview = await upload("English,Spanish\notter,nutria\nox,buey\n");
  expectRefusal(preview, /nothing is saved yet.*otter \| nutria.*\*\*english\*\*/s);
  expect((await manager.type("/wordlist show")).text).toContain("zebra");
  const chosen = await manager.tapAll(preview, [
    "Words: column 2",
    "Clues: column 1",
    "Drop first row",
  ]);
  expect(chosen.text).toMatch(
    /would be:\n\*\*nutria\*\*: otter\n\*\*buey\*\*: ox\nLeft out\n- Line 1/,
  );
  expectRefusal(await discord.person(ANN).tap(chosen, "Save this list"), "Manage Server");
  const saved = await manager.tap(chosen, "Save this list");
  expect(saved.text).toMatch(/^2 words accepted/);
  expect(String(saved.files[0].bytes)).toBe("nutria\totter\nbuey\tox\n");
  expectRefusal(await manager.tapAsItWas(chosen, "Save this list"), "no longer waiting");
  expect((await bob.type("/hangman length:4")).text).toMatch(/Practice.*Clue: ox/s);

  const [first, second] = [await upload("ab,cd\nef,gh"), await upload("ant,bee\ncat,dog,elk")];
  expectRefusal(await manager.tap(first, "Save this list"), "no longer waiting");
  expect((await manager.tapAll(second, ["Words: every cell", "Save this list"])).text).toContain(
    "ant, bee, cat, dog, elk",
  );
  expect((await manager.tap(await upload("a,b\nc,d"), "Cancel")).text).toBe("Nothing was saved.");
  const late = await upload("ab,cd\nef,gh");
  travelTo(Date.now() + 16 * 60_000);
  expectRefusal(await manager.tap(late, "Save this list"), "no longer waiting");
});

test("the longest phrases, clues and reports fit Discord's limits", async () => {
  const { manager, bob, upload } = await managed();
  const long = (letter) => `${letter}*`.repeat(30);
  const lines = [
    "1*".repeat(90),
    "*_".repeat(90),
    long("щ"),
    `${long("c")}c`,
    "# *".repeat(60),
    long("a"),
  ];
  const rows = [
    ...lines,
    ...lines,
    ...lines,
    ...Array(15)
      .fill()
      .map((_, at) => long("abcdefghijklmno"[at])),
  ];
  const preview = await upload(
    `word\tclue\t${"*".repeat(900)}\n${rows.map((row) => `${row}\t${"*".repeat(900)}`).join("\n")}`,
  );
  await manager.tap(preview, "Save this list");
  let board = await bob.type("/hangman");
  for (const letter of "tuvwxyz") board = await bob.type(`/guess ${long(letter).padEnd(80, "*")}`);
  expect(board.text).toContain("You spelled HANGMAN.");
});

test("Evil Hangman is refused on a list where a guess would take seconds", async () => {
  const { bob, upload } = await managed();
  const words = Array.from({ length: 30_000 }, (_, at) =>
    (26 ** 3 + at).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]),
  );
  await upload([...words, "otter", "zebra"].join("\n"));
  for (const options of ["", "length:4"])
    expectRefusal(
      await bob.type(`/hangman evil:true ${options}`),
      "too many words for Evil Hangman",
    );
  await bob.giveUp(await bob.type("/hangman"));
  expect((await bob.type("/hangman evil:true length:5")).text).toContain("Evil Hangman");
});

test("the report of a long list names every skipped entry, and the stored list keeps a hundred", async () => {
  const { manager, upload } = await managed();
  const report = await upload(`otter\n${"OTTER\n".repeat(5000)}`);
  expect(String(report.files[1].bytes)).toMatch(/^5,000 skipped.*\n2\tOTTER\n.*\n5001\tOTTER\n$/s);
  expect(String((await manager.type("/wordlist show")).files[1].bytes)).toMatch(
    /\n101\tOTTER\n…\n$/,
  );
});

test("a row with no clue is kept, unless a tap skips it, and then the preview names it", async () => {
  const { manager, upload } = await managed();
  const preview = await upload("Word,Clue\nHot dog,\notter,swims\nWord,Clue\nFruit,\nfig,sweet\n");
  expect(preview.text).toContain("**hot dog**\n**otter**: swims\n**fruit**\n**fig**: sweet");
  const skipping = await manager.tap(preview, "Skip rows with no clue");
  const dropped = /2 skipped, a row with no clue: "Hot dog".*1 skipped, the header again/s;
  expect(skipping.text).toMatch(dropped);
  const saved = await manager.tap(skipping, "Save this list");
  expect(saved.text).toMatch(/^2 words accepted\notter, fig\n/);
  expect(saved.text).toMatch(dropped);
});

test("a sheet of one column is previewed at both ends, where taps drop its heading and footer", async () => {
  const { manager } = await managed();
  const bytes = Buffer.from("Week 3\nVocabulary\nant\nbee\ncat\ndog\nelk\nTotal words 5\n");
  const preview = await manager.type("/wordlist upload", { filename: "week.csv", bytes });
  expect(preview.text).toContain("**vocabulary**\n**ant**\n…\n**elk**\n**total words 5**");
  const drops = ["Drop first row", "Drop first row", "Drop last row"];
  const chosen = await manager.tapAll(preview, ["Drop last row", "Put rows back", ...drops]);
  expect(chosen.text).toMatch(
    /Left out\n- Line 2.*Vocabulary\n.*"Week 3" \(line 1\), "Total words 5"/,
  );
  const saved = await manager.tap(chosen, "Save this list");
  expect(String(saved.files[0].bytes)).toBe("ant\nbee\ncat\ndog\nelk\n");
});

test("numbers are dropped or kept by a tap", async () => {
  const { manager, upload } = await managed();
  const save = async (text, ...taps) =>
    String((await manager.tapAll(await upload(text), [...taps, "Save this list"])).files[0].bytes);
  const rising = "3 little pigs\n4 seasons\n5 senses\n";
  expect(await save(rising)).toBe(rising);
  expect(await save(rising, "Drop the numbers")).toBe("little pigs\nseasons\nsenses\n");
  expect((await upload("1. Mai")).text).toMatch(/Left out\n- The number.*"1\\. Mai"/);
  expect(await save("1. Mai", "Keep the numbers")).toBe("1. mai\n");
});

test("the preview offers a file's other separator", async () => {
  const { manager, upload } = await managed();
  const preview = await upload("mitosis,division; makes two cells\nox,strong; slow");
  expect(preview.text).toContain("**mitosis**: division; makes two cells");
  const saved = await manager.tapAll(preview, ["Columns: split at “;”", "Save this list"]);
  expect(String(saved.files[0].bytes)).toBe("mitosis,division\tmakes two cells\nox,strong\tslow\n");
});

test("lists side by side are all dealt, and a column that is not is named", async () => {
  const { manager, upload } = await managed();
  const one = await manager.tapAll(await upload("otter,swims,,fig,sweet\n,,,pear,green"), [
    "Words: column 1",
    "Clues: column 2",
  ]);
  expect(one.text).toContain('4 skipped, in a column that is not used: "fig" (line 1)');
  const saved = await manager.tapAll(one, ["Words: columns 1, 4", "Save this list"]);
  expect(String(saved.files[0].bytes)).toBe("otter\tswims\nfig\tsweet\npear\tgreen\n");
});

test("a preview of no words cannot be saved, and the widest sheet's fits Discord's limits", async () => {
  const { manager, upload } = await managed();
  const empty = await manager.tap(await upload("ox,strong"), "Drop first row");
  expect(controlsOf(empty).find(({ label }) => label === "Save this list").disabled).toBe(true);
  expect((await manager.tap(empty, "Put rows back")).text).toContain("**ox**");
  const wide = `${"1. a*b|c=d;e - f – g — h: i,".repeat(30)}\tend\n`.repeat(9);
  const seen = await manager.tapAll(await upload(wide), ["Columns: split at “,”", "Drop last row"]);
  expect(seen.components).toHaveLength(5);
});
