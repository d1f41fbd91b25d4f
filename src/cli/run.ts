/** For `make run`: the bot if there is a token, and otherwise the playground. */
import { loadSettings } from "./settings.js";

function hasToken(): boolean {
  try {
    return loadSettings().DISCORD_TOKEN !== undefined;
  } catch {
    // Either command will report the bad setting.
    return true;
  }
}

process.argv.splice(2, 0, hasToken() ? "bot" : "playground");
await import("./main.js");
