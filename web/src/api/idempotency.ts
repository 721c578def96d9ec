// Requests that make something, and whose answers have not come. Each keeps its Idempotency-Key
// over a reload, so that however it is tried again the server applies it once.

import { amend, store, stored } from '$/browser/storage';

interface Unanswered {
  key: string;
  body: string;
  at: number;
}

// Each body is kept in the browser's storage, so no route that the page sends a password is here.
const MAKES_SOMETHING =
  /^\/(playtests|tournaments|players|sheets|links\/use|lobby\/play)$|\/(tables|join|entrants|chat|link|rematch|practice|variants|runs)$/;
/** After this, the same request is a new wish. A join's key is the only way to its seat, so stays. */
const KEPT_MS = 3_600_000;

function all(): Record<string, Unanswered | undefined> {
  const kept = Object.entries(stored<Record<string, Unanswered | null>>('unanswered', {}));
  return Object.fromEntries(
    kept.filter(
      ([path, each]) => each && (path.endsWith('/join') || Date.now() < each.at + KEPT_MS),
    ),
  ) as Record<string, Unanswered>;
}

/** The key to send with a POST, or null if it makes nothing. */
export function keyFor(path: string, body: string): string | null {
  if (!MAKES_SOMETHING.test(path)) return null;
  const earlier = all()[path];
  if (earlier?.body === body) return earlier.key;
  // Plain HTTP has no `randomUUID`.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  amend('unanswered', { [path]: { key, body, at: Date.now() } });
  return key;
}

export function answered(path: string, key: string): void {
  const kept = all();
  if (kept[path]?.key === key) store('unanswered', { ...kept, [path]: undefined });
}

export function unansweredBody<T>(path: string): T | null {
  return JSON.parse(all()[path]?.body ?? 'null');
}
