import { InteractionResponseType as Callback } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { servePage } from "../../src/playground/server.js";
import { openTab, startPlayground } from "../support/browser.js";
import { testBot } from "../support/discord.js";

const PHONE = { width: 375, height: 812 };
const WORDS = { name: "w.txt", mimeType: "text/plain", buffer: Buffer.from("zebra") };

const focusOf = ({ page }) =>
  expect.poll(() =>
    page.evaluate("document.activeElement.id || document.activeElement.textContent"),
  );
const problemOf = ({ page }) => expect.poll(() => page.innerText("#problem"));
const countOf = ({ page }) => expect.poll(() => page.locator(".message").count());

/** The real bot in this process, so that a test can delay its calls or post with its token. */
async function serveBot() {
  const { discord } = await testBot();
  const { url, close } = await servePage(discord, 0);
  onTestFinished(close);
  const post = async (body, channel = "400000000000000000") => {
    const response = await fetch(`${discord.apiUrl}/v10/channels/${channel}/messages`, {
      method: "POST",
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify({ ...body, allowed_mentions: { parse: [] } }),
    });
    return response.json();
  };
  return { discord, url, post };
}

test("a reload keeps the player and the channel, and each tab has its own", async () => {
  const { url } = await serveBot();
  const [one, two] = [await openTab(url), await openTab(url)];
  await two.page.selectOption("#player", "Player Two");
  await two.page.getByRole("button", { name: "#lounge" }).click();
  for (const { page } of [one, two]) await page.reload();
  await expect.poll(() => two.page.innerText("#channel-name")).toBe("#lounge");
  await two.say("/hangman");
  await two.shows("Player Two used");
  expect(await one.page.innerText("#channel-name")).toBe("#arcade");
  await countOf(one).toBe(0);
});

test("it can be played by keyboard, and a closed menu sends nothing until a choice is made", async () => {
  const tab = await openTab((await serveBot()).url);
  const { page } = tab;
  await focusOf(tab).toBe("line");
  await page.keyboard.type("/Hangman\n");
  await tab.tap("A");
  await tab.shows("found a");
  await focusOf(tab).toBe("B");
  await page.keyboard.press("Enter");
  await tab.shows("found b");
  for (const key of ["ArrowDown", "End", "z"]) {
    await tab.last.locator("select").focus();
    await page.keyboard.press(key);
    await page.keyboard.press("Escape");
  }
  await tab.say("/guess l");
  await tab.shows("Letters guessed: a b l\n");
  await countOf(tab).toBe(2);
});

test("on the smallest phone the welcome is in view", async () => {
  const { page } = await openTab((await serveBot()).url, { width: 320, height: 568 });
  await page.locator("#starters button").first().waitFor();
  const [heading, screen] = await Promise.all(
    ["#welcome h2", "#scroller"].map((each) => page.locator(each).boundingBox()),
  );
  expect(heading.y).toBeGreaterThan(screen.y);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
});

test("messages outlast a long day and a restart, and what is typed meanwhile is kept", {
  tags: "exhaustive",
}, async () => {
  const { url, cwd, run } = await startPlayground();
  const [one, two] = [await openTab(url, PHONE), await openTab(url, PHONE)];
  await two.page.selectOption("#player", "Player Two");
  await one.say("/hangman");
  for (let count = 1; count <= 32; count++) {
    await countOf(one).toBe(count);
    await one.say("/leaderboard");
  }
  const boardOf = ({ page }) => page.locator(".message").first();
  await boardOf(two).locator("select").selectOption("ask");
  await two.page.locator("dialog[open]").waitFor();
  await run.stop();

  await problemOf(one).toContain("has stopped");
  await one.page.setInputFiles("#file", WORDS);
  await one.say("/wordlist upload");
  await problemOf(one).toContain("That was not sent");
  await two.submit("fireball");
  await expect.poll(() => two.page.innerText("#modal-problem")).toContain("That was not sent");

  await startPlayground(cwd, new URL(url).port);
  for (const tab of [one, two]) await problemOf(tab).toBe("");
  await countOf(one).toBe(33);
  await boardOf(one).getByRole("button", { name: "L", exact: true }).click();
  await expect.poll(() => boardOf(two).innerText()).toContain("_ l l");
  await two.page.keyboard.press("Enter");
  await expect.poll(() => boardOf(one).innerText()).toContain("Congratulations!");
  await one.page.press("#line", "Enter");
  await one.shows("1 word accepted");
});

test("a file is kept when its command is wrong, and an option's name within text is text", async () => {
  const tab = await openTab((await startPlayground()).url);
  await tab.page.setInputFiles("#file", WORDS);
  await tab.say("/hangman");
  await problemOf(tab).toContain("takes no file");
  expect(await tab.page.innerText("#attached")).toContain("w.txt");
  await tab.page.click("#attached");
  await tab.say("/play nim");
  await tab.shows("How many?");
  await tab.say("/type my text:1");
  await tab.shows("How many? my text:1");
});

test("two players share a game and a leaderboard in the group that lacks the bot", async () => {
  const { url } = await startPlayground();
  const [one, two] = [await openTab(url, PHONE), await openTab(url, PHONE)];
  await two.page.selectOption("#player", "Player Two");
  for (const { page } of [one, two]) await page.getByRole("button", { name: "Group" }).click();
  await one.say("/hangman");
  await two.tap("L");
  await one.shows("Player Two found l");
  await one.say("/guess fireball");
  await two.shows("Congratulations!");
  await two.say("/leaderboard");
  await one.shows(/Player One.*Player Two/s);
});

test("after a restart, a move in the group leaves one live board", {
  tags: "exhaustive",
}, async () => {
  const { url, cwd, run } = await startPlayground();
  const tab = await openTab(url);
  await tab.page.getByRole("button", { name: "Group" }).click();
  await tab.say("/hangman");
  await tab.tap("L");
  await tab.shows("found l");
  await run.stop();
  await problemOf(tab).toContain("has stopped");
  await startPlayground(cwd, new URL(url).port);
  await problemOf(tab).toBe("");
  await tab.say("/guess z");
  await tab.shows("missed with z");
  await expect.poll(() => tab.page.locator(".message").first().innerText()).toContain("moved down");
  expect(await tab.page.locator(".embed").count()).toBe(1);
});

test("a command that is not offered says why", async () => {
  const tab = await openTab((await serveBot()).url);
  await tab.say("/wordlist");
  await problemOf(tab).toContain("not a whole command");
  await tab.page.selectOption("#player", "Player Two");
  await tab.say("/Wordlist upload");
  await problemOf(tab).toBe(
    "Discord does not offer /wordlist to Player Two here: it needs the Manage Server permission.",
  );
  await tab.say("/nonsense");
  await problemOf(tab).toContain("not a whole command");
  await tab.page.getByRole("button", { name: "@Armcade" }).click();
  await tab.say("/moderate");
  await problemOf(tab).toContain("it works only in a server");
});

test("times are in the language of the player's Discord", async () => {
  const { url, post } = await serveBot();
  const tab = await openTab(url);
  const inHours = (hours) => `<t:${Math.round(Date.now() / 1000 + hours * 3600)}:R>`;
  await post({
    content: inHours(5),
    embeds: [{ title: inHours(23.9), description: inHours(-72) }],
  });
  await tab.shows(/\d:\d\d\s[AP]M.*in 5 hours.*in 1 day.*3 days ago/s);
  await tab.page.selectOption("#locale", "es-ES");
  await tab.shows(/\d:\d\d\n.*dentro de 5 horas.*dentro de 1 día.*hace 3 días/s);
});

test("the bot's own post shows to everyone with no command, and its buttons work", async () => {
  const { discord, url, post } = await serveBot();
  const [one, two] = [await openTab(url), await openTab(url)];
  await two.page.selectOption("#player", "Player Two");
  await one.say("/hangman");
  await two.shows("8 letters");
  const [{ components }] = discord.channels.all();
  await post({ content: "See <#400000000000000002>", components });
  await two.shows("See #puzzles");
  expect(await two.last.locator("mark").allInnerTexts()).toEqual(["#puzzles"]);
  await two.tap("L");
  await one.shows("Player Two found l");
});

test("on a phone every channel's tab is whole", async () => {
  const { page } = await openTab((await serveBot()).url, PHONE);
  for (const width of [375, 320]) {
    await page.setViewportSize({ ...PHONE, width });
    for (const button of await page.locator("#channels button").all()) {
      const box = await button.boundingBox();
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
  }
});

test("an ephemeral message can be dismissed for good, and a public one cannot", async () => {
  const { discord, url } = await serveBot();
  const tab = await openTab(url);
  await tab.say("/leaderboard");
  await tab.shows("Nobody has points");
  await tab.say("/guess e");
  await countOf(tab).toBe(2);
  await tab.page.getByRole("button", { name: "Dismiss message" }).click();
  await countOf(tab).toBe(1);
  // The bot is not told, so it may still edit the message.
  discord.channels.edit(discord.channels.all()[1], { content: "Edited" }, []);
  await tab.page.reload();
  await tab.shows("Nobody has points");
  await countOf(tab).toBe(1);
});

/** Player One's board on a phone, and a second player in the same channel. */
async function sharedBoard(options?) {
  const served = await serveBot();
  const [one, two] = [await openTab(served.url, PHONE, options), await openTab(served.url)];
  await two.page.selectOption("#player", "Player Two");
  await one.say("/hangman");
  await expect
    .poll(() => one.last.locator(".embed img").evaluate((image) => image.naturalWidth))
    .toBe(800);
  const key = (name) => one.page.getByRole("button", { name, exact: true });
  const placeOf = (name) => key(name).evaluate((node) => node.getBoundingClientRect().y);
  return { ...served, one, two, key, placeOf, pill: one.page.locator("#new-messages") };
}

const offsetOf = ({ page }) => expect.poll(() => page.evaluate("Math.abs(scroller.scrollTop)"));

test("a touched board stays under the finger, and a pill leads to the new messages", async () => {
  const { one, two, key, placeOf, pill, post } = await sharedBoard({ hasTouch: true });
  const now = Date.now();
  await one.page.clock.setFixedTime(now);
  await key("L").tap();
  await one.shows("found l");
  const place = await placeOf("B");
  await two.say("/leaderboard");
  await countOf(one).toBe(2);
  expect(await placeOf("B")).toBeCloseTo(place, -0.5);
  await pill.tap();
  await offsetOf(one).toBe(0);
  expect(await pill.isVisible()).toBe(false);

  await key("B").tap();
  await expect.poll(() => one.page.innerText("#messages")).toContain("found b");
  await one.page.evaluate("scroller.scrollTop = 0");
  await one.page.clock.setFixedTime(now + 60_000);
  await post({ content: "Later" });
  await one.shows("Later");
  await offsetOf(one).toBe(0);
});

test("a hovered board stays even in a short channel, until it moves down or its player types", async () => {
  const { one, two, key, placeOf, pill, post } = await sharedBoard();
  await one.page.setViewportSize({ width: 375, height: 1400 });
  await key("B").hover();
  const place = await placeOf("B");
  await post({ content: "News" });
  await one.shows("News");
  expect(await placeOf("B")).toBeCloseTo(place, -0.5);
  expect(await pill.isVisible()).toBe(true);
  await two.say("/guess z");
  await expect.poll(() => one.page.innerText("#messages")).toContain("moved down");
  await offsetOf(one).toBe(0);
  await post({ content: "More" });
  await one.shows("More");
  expect(await placeOf("B")).toBeCloseTo(place, -0.5);

  await one.say("/leaderboard");
  await one.shows("Leaderboard");
  await offsetOf(one).toBe(0);
});

test("a press is not lost when the board is edited under it", async () => {
  const { one, two, key } = await sharedBoard();
  const frames = [];
  one.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );
  await one.page.reload();
  await key("B").hover();
  await one.page.mouse.down();
  await two.tap("L");
  await expect.poll(() => frames.join()).toContain("found");
  await one.page.mouse.up();
  await two.shows("Player One found b");
  await one.shows("Letters guessed: l b");
});

test("a player who has scrolled up is left there", async () => {
  const { url, post } = await serveBot();
  const tab = await openTab(url, PHONE);
  await post({ content: "Line\n".repeat(100) });
  await countOf(tab).toBe(1);
  await tab.page.evaluate("scroller.scrollTop = -300");
  const top = async () => (await tab.page.locator(".message").first().boundingBox()).y;
  const place = await top();
  await post({ content: "News" });
  await tab.shows("News");
  expect(await top()).toBeCloseTo(place, -0.5);
});

test("a message link jumps to its message, in any channel, and no other link is clickable", async () => {
  const { url, post } = await serveBot();
  const tab = await openTab(url, PHONE);
  const { page } = tab;
  const isInView = (message) =>
    expect.poll(async () => {
      const { y } = await message.boundingBox();
      return y > 0 && y < PHONE.height;
    });
  await tab.say("/hangman");
  await countOf(tab).toBe(1);
  await post({ content: "Line\n".repeat(100) });
  await tab.say("/guess z");
  await tab.shows("missed with z");
  const board = page.locator(".embed");
  await page.getByRole("link", { name: "moved down" }).click();
  await isInView(board).toBe(true);

  const lounge = "400000000000000001";
  const far = await post({ content: "Far away" }, lounge);
  await post({ content: "Line\n".repeat(100) }, lounge);
  const link = (id) => `https://discord.com/channels/1/${lounge}/${id}`;
  const others = `[a](https://other.test/${link(far.id)}) [b](${link(far.id)}/b) https://other.test`;
  await post({ content: `[gone](${link("1")}) [far](${link(far.id)}) ${others}` });
  await tab.shows("gone far");
  expect(await tab.last.locator("a").allInnerTexts()).toEqual(["gone", "far"]);
  await page.getByRole("link", { name: "gone" }).click();
  await problemOf(tab).toContain("That message is gone");
  await page.getByRole("link", { name: "far" }).click();
  await isInView(page.getByText("Far away")).toBe(true);
  expect([await page.innerText("#channel-name"), page.url()]).toEqual(["#lounge", `${url}/`]);
});

test("a slow answer shows work until it comes, and a deferral until its result", async () => {
  const { discord, url } = await serveBot();
  const tab = await openTab(url, PHONE);
  const sending = () => expect.poll(() => tab.page.innerText("#sending"));
  const busy = () => expect.poll(() => tab.page.locator("[aria-busy=true]").allTextContents());
  const held = [];
  // Each of the bot's answers is deferred at once, and its result waits for the test.
  discord.fault = async (request, serve) => {
    if (request.method === "PATCH") await new Promise((resume) => held.push(resume));
    if (!request.body?.data?.embeds) return serve();
    const [{ type, data }, token] = [request.body, request.path.split("/")[3]];
    const interaction = discord.interactions.use(token, (found) => found);
    const isUpdate = type === Callback.UpdateMessage;
    const deferral = isUpdate
      ? Callback.DeferredMessageUpdate
      : Callback.DeferredChannelMessageWithSource;
    interaction.acknowledge({ type: deferral }, []);
    held.push(() => interaction.editOriginal(data, request.uploads));
    return { status: 204 };
  };
  const answer = async () => {
    await expect.poll(() => held.length).toBe(1);
    held.pop()();
  };

  await tab.say("/hangman");
  await tab.shows("is thinking");
  await sending().toBe("Sending command…");
  await answer();
  await sending().toBe("");

  await tab.tap("L");
  discord.channels.edit(discord.channels.all()[0], { content: "Redrawn" }, []);
  await tab.shows("Redrawn");
  await busy().toEqual(["L"]);
  await answer();
  await tab.shows("found l");
  await busy().toEqual([]);

  await tab.say("/nonsense");
  await problemOf(tab).toContain("not a whole command");
  await sending().toBe("");
});

test("a touched board's keys stay in place through a refusal, and through another's typed guess", async () => {
  const { one, two, key, placeOf, pill } = await sharedBoard({ hasTouch: true });
  await one.say("/mastermind start");
  await one.shows("Break");
  await expect
    .poll(() => one.last.locator("img[alt^=Mastermind]").evaluate((image) => image.naturalWidth))
    .toBe(800);
  const place = await placeOf("Undo");
  await key("Guess").tap();
  await countOf(one).toBe(3);
  expect(await placeOf("Undo")).toBeCloseTo(place, -0.5);
  expect(await pill.innerText()).toContain(await one.last.locator(".content").innerText());
  await two.say("/mastermind guess R R G G");
  await expect.poll(() => one.page.innerText("#messages")).toContain("moved down");
  await expect.poll(() => placeOf("Undo")).toBeCloseTo(place, -0.5);
});

test("the focus follows a board that moves down, and outlasts a move through a form", async () => {
  const { one, two, key } = await sharedBoard();
  await key("B").focus();
  await two.say("/guess z");
  await expect.poll(() => one.page.innerText("#messages")).toContain("moved down");
  await focusOf(one).toBe("B");
  await one.say("/wordmind start");
  await key("Guess").press("Enter");
  await one.submit("kebab");
  await one.shows("K E B A B");
  await focusOf(one).toBe("Guess");
});
