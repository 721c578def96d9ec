// Which of a player's games are on show. It is all in the address, so Back and a reload keep it.

import { route } from '$/browser/router.svelte';
import { GAMES } from '$/games';

const FLAG = /^(true|false)$/;
const CURSOR = /^[12]_\d{1,12}\.\d{1,9}_[a-z0-9]{1,32}$/;
const FORMS = {
  game: new RegExp(`^(${GAMES.join('|')})$`),
  finished: FLAG,
  won: FLAG,
  rated: FLAG,
  rival: /^[!-~]{1,40}$/,
  after: CURSOR,
  before: CURSOR,
};

export type Filters = { [name in keyof typeof FORMS]?: string };

/** What a chat app added to a link, or cut from it, is passed over. */
export function currentFilters(): Filters {
  const query = new URLSearchParams(route.query);
  const given = Object.entries(FORMS).filter(([name, form]) => form.test(query.get(name) ?? ''));
  return Object.fromEntries(given.map(([name]) => [name, query.get(name)]));
}

export function withFilters(path: string, filters: Filters): string {
  const query = `${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;
  return query ? `${path}?${query}` : path;
}

/** This page with some filters changed, at the first of their games unless a cursor is given. */
export const refiltered = (changes: Filters) =>
  withFilters(route.path, { ...currentFilters(), after: '', before: '', ...changes });
