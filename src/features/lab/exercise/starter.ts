/** The starter file of an exercise that brings none of its own. */

import type { Architecture } from "../../../emulator/arch/architecture.js";
import { functionsOf, isNumberArgument, type Manifest } from "./manifest.js";

const DIALECTS = {
  arm: { comment: "@", number: "r", pointer: "r", head: [".syntax unified"], back: "bx      lr" },
  aarch64: { comment: "//", number: "w", pointer: "x", head: [], back: "ret" },
} as const;

const indented = (line: string): string => `        ${line}`;

export function starterFor(manifest: Manifest, architecture: Architecture): string {
  const { comment, number, pointer, head, back } = DIALECTS[architecture.name];
  const { result, task } = manifest;
  const called = functionsOf(manifest);
  const names = called.length > 0 ? called : [manifest.libc ? "main" : "_start"];
  const inputs = manifest.arguments.map((argument, index) => {
    const isNumber = isNumberArgument(argument);
    const offset = (index - architecture.argumentRegisters) * architecture.wordSize;
    const place = offset < 0 ? `${isNumber ? number : pointer}${index}` : `[sp, #${offset}]`;
    return `in:  ${place} = ${isNumber ? "" : "the address of "}${argument.name}`;
  });
  const contract = [
    ...inputs,
    ...(result && task !== "driver" ? [`out: ${number}0 = the result`] : []),
  ];
  return [
    ...contract.map((line) => `${comment} ${line}`),
    ...[...head, `.global ${names.join(", ")}`].map(indented),
    ...names.flatMap((name) => [
      `${name}:`,
      ...[`${comment} Your code goes here.`, back].map(indented),
      "",
    ]),
  ].join("\n");
}
