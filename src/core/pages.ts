import { clamp } from "es-toolkit/math";

/** Pages count from 1. A list may have shrunk since its page was asked for, so one past the end gives the last. */
export function pageOf(
  count: number,
  size: number,
  wanted: number,
): { page: number; pages: number; from: number } {
  const pages = Math.max(1, Math.ceil(count / size));
  const page = clamp(wanted, 1, pages);
  return { page, pages, from: (page - 1) * size };
}
