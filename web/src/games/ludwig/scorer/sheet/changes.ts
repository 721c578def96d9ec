// What has been entered here and is not yet on the server. It is kept field by field, so that it
// merges with what other phones did to the same part, and clashes only over the same field.

export type Content = Record<string, unknown>;

export interface Change {
  part: string;
  /** A key of the part, or `key/inner`. */
  field: string;
  /** Null takes the field away. */
  value: unknown;
  /** What it may replace unasked: what was on show, and what has been sent from here since. */
  replaces: unknown[];
}

const sorted = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const same = (a: unknown, b: unknown) =>
  JSON.stringify(a ?? null, sorted) === JSON.stringify(b ?? null, sorted);

export function valueIn(content: Content, field: string): unknown {
  const [key, inner] = field.split('/');
  return (inner ? (content[key] as Content | undefined)?.[inner] : content[key]) ?? null;
}

export function applied(content: Content, changes: Change[]): Content {
  return changes.reduce((sofar, { field, value }) => {
    const [key, inner] = field.split('/');
    const given = value ?? undefined;
    return { ...sofar, [key]: inner ? { ...(sofar[key] as Content), [inner]: given } : given };
  }, content);
}

export const clashes = ({ field, replaces }: Change, stored: Content) =>
  !replaces.some((each) => same(each, valueIn(stored, field)));

/** If its answer is lost, the server's copy of this value must not pass for someone else's. */
export const sent = (change: Change): Change =>
  change.replaces.some((each) => same(each, change.value))
    ? change
    : { ...change, replaces: [...change.replaces, change.value] };

/** What is left to do once the server is known to hold `stored`. */
export function remaining(change: Change, stored: Content): Change[] {
  const held = valueIn(stored, change.field);
  if (same(held, change.value)) return [];
  const at = change.replaces.findIndex((each) => same(each, held));
  return [{ ...change, replaces: change.replaces.slice(Math.max(at, 0)) }];
}
