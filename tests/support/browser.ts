import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { fireballFolder, launch } from "./cli.js";

/** The headless shell opens a tab for a third of the CPU time, since it has no window to draw. */
const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";

// It ends with this process, whose test files all share it.
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", FIND_BROWSER]).toString().trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
  ],
});

export async function startPlayground(cwd = fireballFolder(), port = "0") {
  const run = launch(["playground", "--port", port], {
    cwd,
    env: { ARMCADE_STORE: "sqlite://real.sqlite" },
  });
  return { run, cwd, url: /http\S+/.exec((await run.printed("Ctrl-C")).stdout)[0] };
}

/** A tab that fails the test on a script error, or on a request to anywhere else. */
export async function openTab(url, viewport = { width: 1100, height: 900 }, options = {}) {
  const page = await browser.newPage({ viewport, ...options });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);
  await page.locator("#channels button").first().waitFor();
  const last = page.locator(".message").last();
  return {
    page,
    last,
    shows: (text) => expect.poll(() => last.innerText()).toMatch(text),
    async say(line) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
    },
    tap: (name) => last.getByRole("button", { name: new RegExp(`^(\\W+ )?${name}$`) }).click(),
    /** Picks a message command from the message's Apps menu. */
    async useApp(name, message = last) {
      await message.getByRole("button", { name: "Apps" }).click();
      await page.getByRole("menuitem", { name }).click();
    },
    async submit(text) {
      const field = page.locator("dialog[open]").getByRole("textbox").first();
      await field.fill(text);
      const isParagraph = await field.evaluate(({ tagName }) => tagName === "TEXTAREA");
      await page.keyboard.press(isParagraph ? "Control+Enter" : "Enter");
    },
  };
}
