import { type Logger, pino } from "pino";

/** Only these fields: discord.js's errors also carry the request's URL, with its token, and its body. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const { message, stack, cause } = error;
  const type = error.constructor.name;
  return { type, message, code, status, stack, cause: cause && describe(cause) };
}

/** Logs one JSON object a line on stdout. The token is redacted wherever it appears. */
export function createLog(token: string | undefined, level = "info"): Logger {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describe },
    hooks: { streamWrite: (line) => (token ? line.replaceAll(token, "[token]") : line) },
  });
}
