import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { openTab, startPlayground } from "../support/browser.js";

test("Hangman is played to the end by suggestion, buttons, menu and modal, and a second tab sees it live", async () => {
  const { url, cwd } = await startPlayground();
  const [one, two] = [await openTab(url), await openTab(url)];
  await two.page.selectOption("#player", "Player Two");
  await one.page.fill("#line", "/han");
  await one.page.getByRole("option", { name: "/hangman" }).click();
  await one.page.getByRole("option", { name: "theme:" }).waitFor();
  await one.page.keyboard.press("Enter");
  await one.tap("L");
  await two.shows("_ _ _ _ _ _ l l");
  await expect
    .poll(() => two.last.locator(".embed img").evaluate((image) => image.naturalWidth))
    .toBe(800);
  await two.last.locator("select").selectOption("Z");
  await one.shows("Lives lost: H");
  await two.last.locator("select").selectOption("ask");
  await two.submit("fireball");
  await one.shows(/Congratulations!.*Player Two \+11 points/s);

  await two.say("/guess e");
  await two.shows(/No Hangman is running.*Only you can see this/s);
  await two.say("/leaderboard");
  await one.shows("Leaderboard");
  expect(await one.page.locator(".message").count()).toBe(2);
  await one.page.getByRole("button", { name: "#lounge" }).click();
  await one.say("/leaderboard");
  await one.shows("Nobody has points");
  expect([existsSync(join(cwd, "real.sqlite")), existsSync(join(cwd, "armcade.sqlite"))]).toEqual([
    false,
    false,
  ]);
});

test("Mastermind is played to the end on a phone, by taps and hints", async () => {
  const tab = await openTab((await startPlayground()).url, { width: 360, height: 740 });
  await tab.say("/mastermind guess R Y W G");
  await tab.shows("correct location");
  for (let row = 2; !(await tab.last.innerText()).includes("You broke the code"); row++) {
    await tab.tap("Hint");
    await tab.shows("Try");
    const hinted = /Try (.*)\./.exec(await tab.last.innerText())[1].split(" ");
    for (const [index, color] of hinted.entries()) {
      await tab.tap(color);
      await tab.shows(new RegExp(`picking:( \\S+[A-Z]){${index + 1}}`));
    }
    await tab.tap("Guess");
    // At a line's start, since the message's time may end in the same digits.
    await tab.shows(new RegExp(`^0${row} `, "m"));
  }
  await tab.shows("Codes left after each guess");
  expect(
    await tab.page.locator("#scroller").evaluate((node) => node.scrollWidth - node.clientWidth),
  ).toBe(0);
});

test("cartridges, uploads and challenges work, and users' text stays text", async () => {
  const tab = await openTab((await startPlayground()).url);
  await tab.say("/guess");
  await expect.poll(() => tab.page.innerText("#problem")).toContain("needs its text");
  await tab.page.fill("#line", "/play ");
  await tab.page.getByRole("option", { name: "Nim" }).click();
  await tab.page.keyboard.press("Enter");
  await tab.tap("Type");
  await tab.submit("<img src=x onerror=alert(1)>");
  await tab.shows("How many? <img src=x onerror=alert(1)>");
  await tab.page.setInputFiles("#file", {
    name: "w.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Zebra\n<b>x</b>"),
  });
  await tab.say("/wordlist upload");
  await tab.shows(/2 words accepted.*zebra, <b>x<\/b>/s);
  await tab.say("/challenge mastermind");
  await tab.submit("BRRG");
  await tab.shows("Challenge set by Player One");
});

test("other origins and host names are refused", async () => {
  const { url } = await startPlayground();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const status = async (headers) =>
    (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  const cases = [
    {},
    { origin: url },
    { origin: "http://other.test" },
    { origin: "null" },
    { host: "other.test" },
  ];
  expect(await Promise.all(cases.map(status))).toEqual([200, 200, 403, 403, 403]);
  const [error] = await once(
    new WebSocket(url.replace("http", "ws"), { origin: "http://other.test" }),
    "error",
  );
  expect(error.message).toContain("401");
});

test("two players on phones see one live board, with its moves named, that fits the screen", {
  tags: "exhaustive",
}, async () => {
  const { url } = await startPlayground();
  const phone = { width: 375, height: 812 };
  const [one, two] = [await openTab(url, phone), await openTab(url, phone)];
  await two.page.selectOption("#player", "Player Two");
  await one.say("/hangman");
  await two.shows("8 letters");
  for (const guess of ["z", "q", "x"]) {
    await two.say(`/guess ${guess}`);
    await one.shows(`Player Two missed with ${guess}`);
  }
  await expect.poll(() => one.page.locator(".embed").count()).toBe(1);
  await expect
    .poll(() => one.last.locator(".embed img").evaluate((image) => image.naturalWidth))
    .toBe(800);
  const [board, screen] = await Promise.all(
    [one.last, one.page.locator("#scroller")].map((each) => each.boundingBox()),
  );
  expect(board.height).toBeLessThanOrEqual(screen.height);

  await two.tap("C");
  await two.shows(/your share of this game. You may go on in \d+ (minute|second)/);
  await one.last.locator("select").selectOption("giveup");
  await one.shows("Give up this game?");
  await one.tap("Give up");
  await two.shows(/Player One gave up.*Result [\da-f]{24}/s);

  await two.say("/challenge hangman");
  await two.submit("t_shirt");
  await two.shows("digits and punctuation");
  await two.tap("Try again");
  expect(await two.page.locator("dialog[open] input").inputValue()).toBe("t_shirt");
});

test("in the playground any player can debug any cartridge, at phone width", {
  tags: "exhaustive",
}, async () => {
  const { url } = await startPlayground();
  const [one, two] = [await openTab(url), await openTab(url, { width: 375, height: 812 })];
  await two.page.selectOption("#player", "Player Two");
  await one.page.setInputFiles("#file", "cartridges/nim/game");
  await one.say("/cartridge upload");
  await one.shows("is ready");
  await two.say("/debug game");
  await two.shows("push {sticks");
  await two.tap("Continue");
  await two.shows("waiting for input");
  await two.tap("Type");
  await two.submit("1");
  await two.shows("I take");
  const top = await two.last.locator("pre", { hasText: ">" }).first().boundingBox();
  expect(top.y).toBeGreaterThan((await two.page.locator("#scroller").boundingBox()).y);
});
