/**
 * Builds dist from src. Node takes longer to find and read a module than to run it, so hundreds of
 * modules are joined into a few files. Each `import()` still loads its code only when it is run.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";

/** Pure JavaScript in many files, which nearly every process loads. Node loads the other packages. */
const INLINED = [
  "zod",
  "es-toolkit",
  "@msgpack/msgpack",
  "obscenity",
  "commander",
  "dotenv",
  "lru-cache",
  "async-lock",
  "crc-32",
  "papaparse",
  "@date-fns/tz",
  "opentype.js",
  "pidusage",
];

/** What is run or imported by its path. */
const ENTRIES = [
  "src/cli/main.ts",
  "src/cli/run.ts",
  "src/cli/worker.ts",
  "src/cli/commands/*.ts",
  "src/cli/serve/shard-process.ts",
  "src/workers/jail/landlock.ts",
  "src/emulator/engine.ts",
];

/** esbuild keeps all of zod's `z` object, with its 50 languages, but only the used part of a namespace. */
const zodAsNamespace: Plugin = {
  name: "zod as a namespace",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('{ z } from "zod"', '* as z from "zod"'),
      loader: "ts",
    })),
};

function licenseOf(name: string): string {
  const folder = `node_modules/${name}`;
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no license file, so it cannot be inlined.`);
  return [name, ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join("\n\n");
}

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
await build({
  entryPoints: ENTRIES,
  outbase: "src",
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.12",
  external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  // An inlined CommonJS package asks for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  plugins: [zodAsNamespace],
  // For `node --enable-source-maps`. Without that, a stack trace still has the functions' names.
  sourcemap: true,
  sourcesContent: false,
});
writeFileSync("dist/LICENSES.txt", INLINED.map(licenseOf).join("\n\n"));
