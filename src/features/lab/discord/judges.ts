import type { Host } from "../../../bot/feature.js";
import { onceEach } from "../../../core/once-each.js";
import { Judging } from "../gradebook/judging.js";
import { Rejudging } from "../gradebook/rejudging.js";

/** One bot's queues of submissions to judge, and to judge again. */
export const judgesOf = onceEach(({ arcade, stopping }: Host) => {
  const judging = new Judging(arcade, stopping);
  return { judging, rejudging: new Rejudging(arcade, judging, stopping) };
});
