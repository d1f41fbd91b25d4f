import { existsSync } from "node:fs";
import { parse } from "dotenv";
import { z } from "zod";
import { SetupError } from "../core/errors.js";
import { readNamedFile } from "../core/files.js";
import { MiB } from "../emulator/limits.js";
import { STORE_URL } from "../store/open.js";

const ENV_FILE = ".env";

function oneOf<const Words extends readonly [string, ...string[]]>(
  ...words: Words
): z.ZodType<Words[number], string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `use ${words.join(" or ")}`));
}

function whole(max: number, advice: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d+$/, advice)
    .transform(Number)
    .pipe(z.int(advice).min(1, advice).max(max, advice));
}

const SHARDS_ADVICE = "use a number of shards, or auto";
const RANGE_ADVICE = "use the first and last shard of this host, as in 0-3";
const PORT_ADVICE = "use a port from 1 to 65535";
export const STORE_ADVICE = "use sqlite://<path> or redis://<host>";

const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot /, ""))
    .pipe(
      z.string().regex(/^[!-~]+$/, "a token has no spaces or unusual characters; copy it again"),
    )
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "use an http or https URL that ends before /v10" })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "use the server's id, which is all digits")
    .optional(),
  ARMCADE_STORE: z.string().regex(STORE_URL, STORE_ADVICE).default("sqlite://armcade.sqlite"),
  ARMCADE_DICTIONARY: z.string().optional(),
  ARMCADE_ENGINE: oneOf("auto", "native", "wasm").default("auto"),
  ARMCADE_PICTURES: oneOf("on", "off").default("on"),
  ARMCADE_SHARDS: z.union([oneOf("auto"), whole(10_000, SHARDS_ADVICE)], SHARDS_ADVICE).default(1),
  ARMCADE_SHARD_RANGE: z
    .string()
    .regex(/^\d{1,5}(-\d{1,5})?$/, RANGE_ADVICE)
    .transform((range) => {
      const [first = 0, last = first] = range.split("-").map(Number);
      return { first, last };
    })
    .refine(({ first, last }) => first <= last, RANGE_ADVICE)
    .optional(),
  ARMCADE_CARTRIDGES: z.string().optional(),
  ARMCADE_UPLOADS: oneOf("on", "off").optional(),
  ARMCADE_LAB: oneOf("on", "off").optional(),
  ARMCADE_JAIL: oneOf("required", "optional").default("required"),
  ARMCADE_METRICS_PORT: z
    .union([oneOf("off").transform(() => undefined), whole(65_535, PORT_ADVICE)], PORT_ADVICE)
    .optional(),
  ARMCADE_METRICS_HOST: z.string().default("127.0.0.1"),
});

export type Settings = z.infer<typeof settingsSchema> & { readonly isPlayground?: boolean };

function withoutBlanks(variables: Record<string, string | undefined>): Record<string, string> {
  const trimmed = Object.entries(variables).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

function readEnvFile(): Record<string, string> {
  if (!existsSync(ENV_FILE)) return {};
  try {
    return parse(readNamedFile(ENV_FILE, MiB));
  } catch (error) {
    throw new SetupError(
      `${(error as Error).message} Move it away, or run armcade in another folder.`,
    );
  }
}

/** The environment overrides `.env`, and an empty value counts as unset. Errors never quote a value. */
export function loadSettings(): Settings {
  const result = settingsSchema.safeParse({
    ...withoutBlanks(readEnvFile()),
    ...withoutBlanks(process.env),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    ({ path, message }) => `${String(path[0])} is not valid: ${message}.`,
  );
  throw new SetupError(problems.join("\n"));
}
