// The seats' tokens that this browser holds, apart from its player's seats.
// A table may have several: opening a friend's seat link must
// not cost the host their own seat, so the link's token leads only in the tab that opened it.

import { amend, store, stored } from '$/browser/storage';

const held = () => stored<Record<string, string[]>>('tables', {});

export function tokensOf(id: string): string[] {
  const all = held();
  return Object.hasOwn(all, id) ? all[id] : [];
}

export function tokenFor(id: string): string | null {
  const tokens = tokensOf(id);
  return tokens.find((token) => token === history.state?.token) ?? tokens[0] ?? null;
}

/** Whether this tab was opened by the link of a seat at the table. */
export const hasAdopted = (id: string) => tokensOf(id).includes(history.state?.token);

export function keepToken(id: string, token: string): void {
  amend('tables', { [id]: [...new Set([...tokensOf(id), token])] });
}

/** Makes this tab use the token from now on, and takes it out of the address bar. */
export function adoptToken(id: string, token: string): void {
  keepToken(id, token);
  history.replaceState({ token }, '', location.pathname);
}

export function dropToken(id: string, token: string | null): void {
  const all = { ...held(), [id]: tokensOf(id).filter((each) => each !== token) };
  if (!all[id].length) delete all[id];
  store('tables', all);
}

export const dropAllTokens = () => store('tables', {});

/** The latest first. */
export function heldTables(): { id: string; token: string }[] {
  return Object.entries(held())
    .map(([id, [token]]) => ({ id, token }))
    .reverse();
}
