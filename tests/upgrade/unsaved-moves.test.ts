import { expect, test } from "vitest";
import { save } from "../../src/features/play/sessions/slot.js";
import { ANN, guess, slotAt, startHangman, testArcade } from "../support/arcade.js";

/** A game as format 2 stored it, with its process from before these moves. */
async function withUnsaved(moves) {
  const arcade = await testArcade();
  const { session } = await startHangman(arcade, slotAt(), ANN);
  for (const letter of "lz") await guess(arcade, slotAt(), ANN, letter);
  const latest = await guess(arcade, slotAt(), ANN, "a");
  const old = { ...latest, moves, process: session.process, unsaved: moves.length };
  await arcade.store.transact((writing) => save(writing, slotAt(), old));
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
