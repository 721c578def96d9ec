const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** The first key that valid JSON gives twice in one object. `JSON.parse` would drop one value. */
export function repeatedKey(json: string): string | null {
  const open: Set<string>[] = [];
  for (const [token, quoted, colon] of json.matchAll(TOKENS)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon) {
      const [keys, key] = [open.at(-1)!, JSON.parse(quoted) as string];
      if (keys.has(key)) return key;
      keys.add(key);
    }
  }
  return null;
}
