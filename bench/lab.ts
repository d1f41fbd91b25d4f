/** `/asm`: one small program at a time, and a hundred at once beside another server's game. */
import { median, range } from "es-toolkit/math";
import { figure } from "./report.js";
import { Subject } from "./subject.js";

const AT_ONCE = 100;

const programOf = (number: number): string => `        .global main
main:   push    {r4, r5, r6, lr}
        mov     r4, #0
        mov     r5, #1
loop:   add     r4, r4, r5
        ldr     r0, =format
        mov     r1, r5
        mov     r2, r4
        bl      printf
        add     r5, r5, #1
        cmp     r5, #10
        ble     loop
        ldr     r0, =done
        bl      puts
        mov     r0, #${number}
        pop     {r4, r5, r6, pc}

        .data
format: .asciz  "%d: %d\\n"
done:   .asciz  "Done"
`;

const BUSY_LOOP = "ldr r0, =500000\nloop: subs r0, #1\nbne loop";

/** Plays Hangman in another server for as long as the work takes, and gives the milliseconds of each tap. */
export async function tapsDuring<Result>(
  subject: Subject,
  work: () => Promise<Result>,
): Promise<{ result: Result; taps: number[] }> {
  const taps: number[] = [];
  let games = 0;
  const play = async (): Promise<void> => {
    // One player could not start this many games in a day.
    const player = subject.manager(0, 0, games++ % 100);
    const board = await subject.type(player, "/hangman");
    for (const letter of "EAT") taps.push(await subject.tap(player, board, letter));
    await player.command("/giveup").outcome;
  };
  for (const _ of range(30)) await play();
  taps.length = 0;
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) await play();
  return { result: await working, taps };
}

export async function lab(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_LAB: "on" });
  /** Returns the milliseconds from the form's submission until its result. */
  const submit = async (player: number, source: string, expected: string): Promise<number> => {
    const client = subject.client(1, player);
    const { modal } = await client.command("/asm").outcome;
    const began = performance.now();
    const { message } = await client.submit(modal, [source]).outcome;
    if (!message?.embeds[0]?.description?.includes(expected))
      throw new Error(`A source was lost: ${JSON.stringify(message)}`);
    return performance.now() - began;
  };
  const run = (number: number): Promise<number> =>
    submit(number, programOf(number), `Exit status ${number}`);

  figure("The first 20-line program, with no worker started", await run(0), "ms");
  for (const number of range(4)) await run(number);
  const times: number[] = [];
  for (const number of range(21)) times.push(await run(number));
  figure("A 20-line program on glibc, the median of 21", median(times), "ms", 500);
  figure("The slowest of them", Math.max(...times), "ms", 500);
  figure("A loop of a million instructions", await submit(0, BUSY_LOOP, "its end"), "ms");

  const { result: waits, taps } = await tapsDuring(subject, () =>
    Promise.all(range(AT_ONCE).map(run)),
  );
  figure(`The last answer to ${AT_ONCE} at once`, Math.max(...waits) / 1000, "s");
  figure(`The median of ${taps.length} taps in another server meanwhile`, median(taps), "ms");
  figure("The worst of them", Math.max(...taps), "ms", 50);
  await subject.stop();
}
