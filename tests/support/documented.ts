import { readFileSync } from "node:fs";

/** The files of an exercise that docs/exercises.md writes. */
export function documented(exercise) {
  const blocks = readFileSync("docs/exercises.md", "utf8").matchAll(
    /^`(\w+)\/(\w+\.\w+)`\n\n```\w+\n(.*?)```/gms,
  );
  const own = [...blocks].filter(([, folder]) => folder === exercise);
  return {
    "statement.md": "# A task\nSee the sheet.\n",
    ...Object.fromEntries(own.map(([, , name, text]) => [name, text])),
  };
}
