import { setImmediate } from "node:timers/promises";

/**
 * Gathers the calls that are made in one turn of the event loop, and runs them together at its end.
 * Each call gets its own result, and if `run` fails they all fail.
 */
export function groupByTurn<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const items: Item[] = [];
  let results: Promise<Result[]>;
  return (item) => {
    const index = items.push(item) - 1;
    if (index === 0) results = setImmediate().then(() => run(items.splice(0)));
    return results.then((all) => all[index] as Result);
  };
}
