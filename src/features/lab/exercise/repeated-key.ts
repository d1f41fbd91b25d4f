const TOKEN = /("(?:\\.|[^"\\])*")(\s*:)?|[{}]/g;

/**
 * The first key that an object has twice. `JSON.parse` would silently keep the last value.
 * @param json must be valid
 */
export function findRepeatedKey(json: string): { key: string; line: number } | undefined {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: quoted = "", 2: colon, index } of json.matchAll(TOKEN)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const key: string = JSON.parse(quoted);
    if (objects.at(-1)?.has(key)) return { key, line: json.slice(0, index).split("\n").length };
    objects.at(-1)?.add(key);
  }
  return undefined;
}
