import { expect, test } from "vitest";
import { openTab, startPlayground } from "../support/browser.js";
import { ASM, RUN, tinyBotPage } from "./tiny-bot.js";

const PHONE = { width: 375, height: 812 };
const BLOCK = "```arm\n\tmov r0, #1 @ *one*\n\n  b .\n```";
const FILE = { name: "game.s", mimeType: "text/plain", buffer: Buffer.from("nop\n") };

const focusOf = ({ page }) =>
  expect.poll(() => page.evaluate("document.activeElement.textContent"));

/** Each message command is answered with its name and what its message held. */
async function serveEcho(commands?) {
  const served = await tinyBotPage(commands);
  served.bot.on("interactionCreate", async (interaction) => {
    const { content, attachments } = interaction.targetMessage;
    const files = await Promise.all(attachments.map(async ({ url }) => (await fetch(url)).text()));
    await interaction.reply(`${interaction.commandName} got [${content}${files}]`);
  });
  return served;
}

test("a player's message shows to the channel under their name, and outlasts a restart", {
  tags: "exhaustive",
}, async () => {
  const { url, cwd, run } = await startPlayground();
  const [one, two] = [await openTab(url), await openTab(url, PHONE)];
  await two.page.selectOption("#player", "Player Two");
  await one.page.setInputFiles("#file", FILE);
  await one.say(`<img src=x onerror=alert(1)>\n${BLOCK}`);
  await two.shows("Player One");
  await run.stop();
  await startPlayground(cwd, new URL(url).port);
  await two.page.reload();
  await two.shows("<img src=x onerror=alert(1)>");
  expect(await two.last.locator(".byline b").innerText()).toBe("Player One");
  expect(await two.last.locator("img, .tag, .used").count()).toBe(0);
  expect(await two.last.locator("pre").textContent()).toBe("    mov r0, #1 @ *one*\n\n  b .");
  const link = await two.last.getByRole("link", { name: "game.s" }).getAttribute("href");
  expect(await (await fetch(url + link)).text()).toBe("nop\n");
  await two.page.getByRole("button", { name: "#lounge" }).click();
  await expect.poll(() => two.page.locator(".message").count()).toBe(0);
});

test("a message that is too long is given back, and one that begins with a comment is sent", async () => {
  const tab = await openTab((await tinyBotPage()).url);
  await tab.say("a".repeat(2001));
  await expect.poll(() => tab.page.innerText("#problem")).toContain("up to 2000 characters");
  expect(await tab.page.inputValue("#line")).toHaveLength(2001);
  for (const comment of ["// one", "/* two"]) {
    await tab.say(comment);
    await tab.shows(comment);
  }
});

test("a time that no clock has stays text", async () => {
  const tab = await openTab((await tinyBotPage()).url);
  const time = `<t:${"9".repeat(400)}>`;
  await tab.say(time);
  await tab.shows(time);
});

test("Apps works by touch, on a file alone and on the bot's own message", async () => {
  const tab = await openTab((await serveEcho()).url, PHONE, { hasTouch: true });
  const { page } = tab;
  await page.setInputFiles("#file", FILE);
  await page.getByRole("button", { name: "Send" }).tap();
  await tab.last.getByRole("button", { name: "Apps" }).tap();
  const { x, y, width, height } = await page.getByRole("menu").boundingBox();
  expect(Math.min(x, y, PHONE.width - x - width, PHONE.height - y - height)).toBeGreaterThan(0);
  await page.getByRole("menuitem", { name: RUN.name }).tap();
  await tab.shows(/Player One used Run as ARM.*got \[nop/s);
  await page.selectOption("#locale", "es-ES");
  await tab.useApp("Ejecutar como ARM");
  await tab.shows("Run as ARM got [Run as ARM got [nop");
});

test("Apps works by keyboard, even when its message is edited meanwhile", async () => {
  const { discord, url } = await serveEcho([RUN, { type: 3, name: "Quote" }]);
  const tab = await openTab(url);
  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
  };
  await tab.say("nop");
  await tab.shows("nop");
  await press("Shift+Tab", "Shift+Tab", "Enter");
  await focusOf(tab).toBe(RUN.name);
  discord.channels.edit(discord.channels.all()[0], { content: "wfi" }, []);
  await tab.shows("wfi");
  await press("Escape");
  await focusOf(tab).toBe("Apps");
  await press("Enter", "ArrowDown", "Enter");
  await tab.shows("Quote got [wfi]");
  await focusOf(tab).toBe("Apps");
});

test("Apps lists only the message commands of its place", async () => {
  const tab = await openTab((await tinyBotPage([ASM, { ...RUN, contexts: [0] }])).url);
  await tab.say("In the server");
  await tab.tap("Apps");
  expect(await tab.page.getByRole("menuitem").allInnerTexts()).toEqual([RUN.name]);
  await tab.page.getByRole("button", { name: "@Armcade" }).click();
  await tab.say("In private");
  await tab.shows("In private");
  expect(await tab.page.getByText("Apps").count()).toBe(0);
});
