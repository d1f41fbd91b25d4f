/** A debugger shows a cartridge's code and files, which may hold its answers. */

import type { Caller } from "../../core/arcade.js";
import { Refusal } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { type CartridgeOptions, cartridge } from "../cartridges/game.js";
import { findCartridge } from "../cartridges/manifest.js";
import { listCartridges } from "../cartridges/offer.js";

type Access = Pick<CartridgeOptions, "name" | "debug" | "authorMark">;

/** The caller must have been allowed when the run was dealt, and must still be allowed now. */
export async function checkMayDebug(
  { arcade, place: { venue }, player }: Caller,
  run: { readonly game: string; readonly title?: string; readonly access?: Access },
): Promise<void> {
  if (run.game !== cartridge.name) return;
  const { debugsAll } = arcade.installation;
  const { access, title = "" } = run;
  if (access && !debugsAll && !access.debug && access.authorMark !== pseudonymIn(venue, player.id))
    throw new Refusal("refusal-not-debuggable");
  // An earlier release's run has only the title.
  const now = findCartridge(await listCartridges(arcade, venue), access?.name ?? title);
  const isAuthor = now && "author" in now && now.author?.id === player.id;
  if (!now || !(debugsAll || now.debug || isAuthor)) throw new Refusal("refusal-debugging-closed");
}
