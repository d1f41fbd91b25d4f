/** A debugger shows a cartridge's code and files, which may hold its answers. */

import { type CartridgeOptions, cartridge } from "../../games/cartridges/cartridge.js";
import { findCartridge } from "../../games/cartridges/manifest.js";
import type { Caller } from "../arcade.js";
import { listCartridges } from "../cartridges/offer.js";
import { Refusal } from "../refusal.js";
import { pseudonymIn } from "../settings.js";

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
    throw new Refusal({ kind: "not debuggable" });
  // An earlier release's run has only the title.
  const now = findCartridge(await listCartridges(arcade, venue), access?.name ?? title);
  const isAuthor = now && "author" in now && now.author?.id === player.id;
  if (!now || !(debugsAll || now.debug || isAuthor))
    throw new Refusal({ kind: "debugging closed" });
}
