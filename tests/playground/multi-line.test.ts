import { expect, test } from "vitest";
import { openTab } from "../support/browser.js";
import { ASM, tinyBotPage } from "./tiny-bot.js";

const PHONE = { width: 375, height: 812 };
const ECHO = {
  name: "echo",
  description: "Echo",
  options: [{ type: 3, name: "text", description: "Text", required: true }],
};
const EDIT = { type: 1, components: [{ type: 2, style: 2, label: "Edit", custom_id: "edit" }] };

/** `/asm` opens a modal, and Edit opens it again with the last source. */
async function openEditor() {
  const { discord, bot, url } = await tinyBotPage([ASM, ECHO]);
  const got = [];
  bot.on("interactionCreate", async (interaction) => {
    if (interaction.commandName === "echo") {
      got.push(interaction.options.getString("text"));
      await interaction.reply("Echoed");
    } else if (interaction.isModalSubmit()) {
      got.push(interaction.fields.getTextInputValue("source"));
      await interaction.reply({ content: `Run ${got.length}`, components: [EDIT] });
    } else {
      const component = { type: 4, style: 2, custom_id: "source", value: got.at(-1) };
      const components = [{ type: 18, label: "Source", component }];
      await interaction.showModal({ custom_id: interaction.id, title: "Run ARM", components });
    }
  });
  const tab = await openTab(url, PHONE);
  return {
    ...tab,
    keyboard: tab.page.keyboard,
    area: tab.page.locator("dialog[open] textarea"),
    received: () => expect.poll(() => got),
    posted: () => expect.poll(() => discord.channels.all().map(({ content }) => content)),
  };
}

test("Shift+Enter and pasting make new lines, and the composer grows until Enter sends", async () => {
  const { page, keyboard, posted } = await openEditor();
  const height = async () => (await page.locator("#line").boundingBox()).height;
  const empty = await height();
  await keyboard.type("one");
  await keyboard.press("Shift+Enter");
  await keyboard.insertText("two\n\tthree");
  expect(await height()).toBeGreaterThan(2 * empty);
  await keyboard.press("Enter");
  await posted().toEqual(["one\ntwo\n\tthree"]);
  expect([await page.inputValue("#line"), await height()]).toEqual(["", empty]);
  await keyboard.insertText("nop\n".repeat(100));
  expect(await height()).toBeLessThan(PHONE.height / 2);
});

test("Enter makes a new line until the code block is closed", async () => {
  const { keyboard, posted } = await openEditor();
  await keyboard.type("```arm\nmov r0, #1\nb .\n```\n");
  await posted().toEqual(["```arm\nmov r0, #1\nb .\n```"]);
});

test("a slash command is completed by keyboard, and is always one line", async () => {
  const { page, keyboard, received } = await openEditor();
  await keyboard.insertText("/ec");
  await page.getByRole("option", { name: "/echo" }).waitFor();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await keyboard.insertText("```a\nb");
  await keyboard.press("Enter");
  await received().toEqual(["```a b"]);
});

test("a paragraph takes Enter as a new line, and is sent by Tab and Enter, Ctrl or Cmd", async () => {
  const { say, tap, shows, submit, keyboard, area, received } = await openEditor();
  await say("/asm");
  await area.waitFor();
  await keyboard.type("nop\n  nop");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await shows("Run 1");
  await tap("Edit");
  await area.waitFor();
  await keyboard.type("\nb .");
  await keyboard.press("Meta+Enter");
  await shows("Run 2");
  await tap("Edit");
  await submit("\nwfi\n");
  await received().toEqual(["nop\n  nop", "nop\n  nop\nb .", "\nwfi\n"]);
});

test("a paragraph holds 4000 characters, uncorrected and in a fixed width, on a phone", async () => {
  const { page, say, tap, submit, keyboard, area } = await openEditor();
  const source = "nop\n".repeat(1000);
  await say("/asm");
  await submit(source);
  await tap("Edit");
  await area.waitFor();
  await keyboard.type("x");
  expect(await area.inputValue()).toBe(source);
  const aids = ["autocapitalize", "autocorrect", "spellcheck"].map((aid) => area.getAttribute(aid));
  expect(await Promise.all(aids)).toEqual(["off", "off", "false"]);
  expect(await area.evaluate((node) => getComputedStyle(node).fontFamily)).toContain("monospace");
  const { x, y, width, height } = await page.getByRole("button", { name: "Submit" }).boundingBox();
  expect(Math.min(PHONE.width - x - width, PHONE.height - y - height)).toBeGreaterThan(0);
});
