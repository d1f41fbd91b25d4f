import { expect, test } from "vitest";
import { keyOf } from "../../src/features/play/sessions/slot.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { ANN, guess, slotAt, startHangman, testArcade } from "../support/arcade.js";

/** A game as format 2 stored it, with its process from before these moves. */
async function withUnsaved(moves) {
  const arcade = await testArcade();
  const { session } = await startHangman(arcade, slotAt(), ANN);
  for (const letter of "lz") await guess(arcade, slotAt(), ANN, letter);
  const latest = await guess(arcade, slotAt(), ANN, "a");
  const old = { ...latest, moves, process: session.process, unsaved: moves.length };
  await arcade.store.transact((writing) => {
    writing.put(keyOf(slotAt()), old, undefined, 2);
    writing.put("format", 2, undefined, 2);
  });
  await upgradeStore(arcade.store, async () => arcade.emulator);
  return arcade;
}

test("moves that came after a saved process are replayed on it, once", async () => {
  const arcade = await withUnsaved([..."lza"]);
  await guess(arcade, slotAt(), ANN, "f");
  const { state } = await guess(arcade, slotAt(), ANN, "fireball");
  expect(state.closing).toContain("in 5 guesses and had 6 lives left");
});

test("unsaved moves that would end the process are reported as damage", async () => {
  await expect(guess(await withUnsaved(["!"]), slotAt(), ANN, "f")).rejects.toThrow("damaged");
});
