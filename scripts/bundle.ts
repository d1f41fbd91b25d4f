/**
 * Builds dist from src. Node takes longer to find and read a module than to run it, so each kind of
 * process gets one file. A module in it still runs only when it is first imported.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build, type Plugin } from "esbuild";

/** What is run or imported by its path. */
const ENTRIES = [
  "src/cli/main.ts",
  "src/cli/run.ts",
  "src/cli/worker.ts",
  "src/cli/serve/shard-process.ts",
  "src/workers/jail/landlock.ts",
  "src/emulator/engine.ts",
];

/** Plain JavaScript in many small files. The other packages are loaded from node_modules. */
const INLINED = ["zod", "es-toolkit", "@msgpack/msgpack", "obscenity", "cuss", "commander"];

const isInlined = (path: string): boolean =>
  INLINED.some((name) => `${path}/`.startsWith(`${name}/`));

/**
 * A module that requires the package. It has a constant for each export, since esbuild would reach
 * them through getters at every use. Those that nothing imports are dropped.
 */
function requiring(name: string): string {
  const exported = Object.keys(createRequire(import.meta.url)(name)).filter(
    (key) => key !== "default",
  );
  return [
    `const all = require("${name}"), get = (key) => all[key];`,
    // A package's CommonJS build may hold its default export, or be it.
    "export default all.default ?? all;",
    ...exported.map(
      (key) => `const $${key} = /* @__PURE__ */ get("${key}"); export { $${key} as ${key} };`,
    ),
  ].join("\n");
}

/** An `import` would be hoisted to the top of the bundle, and load a package that the command never uses. */
const requireWhenUsed: Plugin = {
  name: "require packages when they are used",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (kind === "entry-point" || isInlined(path)) return undefined;
      return kind === "require-call" ? { path, external: true } : { path, namespace: "required" };
    });
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: requiring(path),
    }));
  },
};

/** esbuild keeps all of zod's `z` object, with every language, but only the used part of a namespace. */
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

await build({
  entryPoints: ENTRIES,
  outbase: "src",
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.12",
  // run.js hands over to main.js, and needs no copy of it.
  external: ["./main.js"],
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  plugins: [requireWhenUsed, zodAsNamespace],
  // For `node --enable-source-maps`. Without that, a stack trace still names its functions.
  sourcemap: true,
  sourcesContent: false,
});
writeFileSync("dist/LICENSES.txt", INLINED.map(licenseOf).join("\n\n"));
