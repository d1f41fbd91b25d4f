/** The work's result, or the fallback's if that takes too long. The work itself goes on. */
export function withFallback<Result, Fallback>(
  milliseconds: number,
  work: Promise<Result>,
  fallback: () => Fallback,
): Promise<Result | Fallback> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(Promise.resolve().then(fallback)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Long enough that a stall of a few seconds does not fail a call. */
export const TIMEOUT_MS = 8000;

export function withTimeout<Result>(work: Promise<Result>): Promise<Result> {
  return withFallback(TIMEOUT_MS, work, () => {
    throw new Error(`no answer in ${TIMEOUT_MS / 1000} seconds`);
  });
}
