/** A debugger shows a cartridge's code and files, which may hold its answers. */

import type { Caller } from "../../core/arcade.js";
import { Refusal } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { findCartridge } from "../cartridges/manifest.js";
import { listCartridges } from "../cartridges/offer.js";
import type { CartridgeOptions } from "../cartridges/options.js";

type Access = Pick<CartridgeOptions, "name" | "debug" | "authorMark">;

/** The caller must have been allowed when the run was dealt, and must still be allowed now. */
export async function checkMayDebug(
  { arcade, place: { venue }, player }: Caller,
  { access }: { readonly access?: Access },
): Promise<void> {
  if (!access) return;
  const { debugsAll } = arcade.installation;
  if (!debugsAll && !access.debug && access.authorMark !== pseudonymIn(venue, player.id))
    throw new Refusal("refusal-not-debuggable");

  const now = findCartridge(await listCartridges(arcade, venue), access.name);
  const isAuthor = now && "author" in now && now.author?.id === player.id;
  if (!now || !(debugsAll || now.debug || isAuthor)) throw new Refusal("refusal-debugging-closed");
}
