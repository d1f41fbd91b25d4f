import { expect, test } from "vitest";
import { hint } from "../../src/arcade/moves/moves.js";
import { start } from "../../src/arcade/moves/start.js";
import { resume } from "../../src/arcade/referees/turns.js";
import { DEFAULT_SETTINGS } from "../../src/arcade/settings.js";
import { saveProcess } from "../../src/emulator/snapshot.js";
import { mastermind } from "../../src/games/mastermind.js";
import { ANN, guess, slotAt, startHangman, testArcade } from "../support/arcade.js";

test("a process that is made again from the store is the one that was in memory", async () => {
  const arcade = await testArcade({ words: "uncopyrightables\n" });
  const slot = slotAt();
  await startHangman(arcade, slot, ANN);
  const unsaved = [];
  for (const letter of "zuncopyrightab") {
    const session = await guess(arcade, slot, ANN, letter);
    unsaved.push(session.unsaved ?? 0);
    // The first is taken from memory, which then has none.
    const [kept, remade] = [
      await resume(arcade, slot, session),
      await resume(arcade, slot, session),
    ];
    expect(await saveProcess(remade)).toEqual(await saveProcess(kept));
    await expect(guess(arcade, slot, ANN, letter)).rejects.toThrow("explained");
  }
  expect(unsaved).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1]);
});

test("a heavy turn is saved, so that it never has to be played again", async () => {
  const arcade = await testArcade();
  const slot = slotAt("10", mastermind);
  const caller = { arcade, place: slot, player: ANN, settings: DEFAULT_SETTINGS };
  const { session } = await start(caller, slot, {});
  const hinted = await hint(caller, slot, session.revision);
  expect(hinted.unsaved).toBeUndefined();
  expect(hinted.process).not.toBe(session.process);
});

test("moves that would end the process are reported as damage", async () => {
  const arcade = await testArcade();
  await startHangman(arcade, slotAt(), ANN);
  const session = await guess(arcade, slotAt(), ANN, "l");
  await expect(resume(arcade, slotAt(), { ...session, moves: ["!"] })).rejects.toThrow("damaged");
});
