import { ASSISTANTS } from "../../src/playground/discord/model.js";
import { documented } from "./documented.js";
import { assign, handIn, labBot, uploadExercise } from "./lab.js";
import { zip } from "./zip.js";

export const TIM = { id: "7007", name: "Tim" };
export const UNA = { id: "7008", name: "Una" };

/** Answers each line with the first word of its own file, until a q. It does not expect its input to end. */
export const MENU_GAME = `.global main
main: push {r4, lr}
  ldr r0, =path; ldr r1, =mode; bl fopen
  ldr r1, =format; ldr r2, =word; bl fscanf
1: ldr r0, =prompt; bl printf
  ldr r0, =format; ldr r1, =line; mov r2, #0; strb r2, [r1]; bl scanf
  ldr r0, =line; ldrb r0, [r0]; cmp r0, #'q'; moveq r0, #0; popeq {r4, pc}
  ldr r0, =word; bl puts
  b 1b
.data
path: .asciz "words.txt"
mode: .asciz "r"
format: .asciz "%20s"
prompt: .asciz "Menu: "
word: .space 24
line: .space 24
`;

export const SCREENSHOT = Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1");

export const handInGame = async (person, word = "quokka", more = {}) => {
  const files = { "game.s": MENU_GAME, "words.txt": word, "win.png": SCREENSHOT, ...more };
  return handIn(person, "menus", await zip(files), "game.zip");
};

/** "Week 1" has the docs' open exercise for 30 points, and `add_three` for 10. Tim and Una assist. */
export async function markedClass(options = {}, due = "2031-02-15 23:59") {
  const scene = await labBot(options);
  const { manager, discord } = scene;
  await uploadExercise(manager, documented("menus"), "name:menus");
  await assign(manager, due, "menus:30, add_three");
  await manager.type("/settings assistants:Assistants");
  const [tim, una] = [TIM, UNA].map((user) => discord.person(user, { roles: [ASSISTANTS.id] }));
  return { ...scene, tim, una };
}

export const review = (marker, student = "Ann") =>
  marker.type(`/assignment review name:Week 1 student:${student}`);
