/** `make bench` runs them all; `npm run bench -- moves parts` runs some. docs/performance.md has the method. */

import { cpus } from "node:os";
import { classroom } from "./classroom.js";
import { commands } from "./commands.js";
import { computing } from "./computing.js";
import { debugging } from "./debugging.js";
import { heavy } from "./heavy.js";
import { judge } from "./judge.js";
import { lab } from "./lab.js";
import { marking } from "./marking.js";
import { memory } from "./memory.js";
import { moves } from "./moves.js";
import { neighbors } from "./neighbors.js";
import { pace } from "./pace.js";
import { parts } from "./parts.js";
import { posts } from "./posts.js";
import { start } from "./start.js";
import { store } from "./store.js";
import { wordmind } from "./wordmind.js";
import { zips } from "./zips.js";

const wanted = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries({
  moves,
  start,
  pace,
  parts,
  wordmind,
  commands,
  computing,
  debugging,
  neighbors,
  heavy,
  store,
  posts,
  lab,
  judge,
  classroom,
  zips,
  marking,
  memory,
})) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
