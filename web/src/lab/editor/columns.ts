import type { Column } from '$/api/schema';
import type { Draft } from '../draft/draft.svelte';
import type { Data } from '../draft/types';

export const takesArt = ({ layout }: Draft) => layout.columns.some(({ name }) => name === 'art');

/** Those that a row edits in plain fields: not its name or picture, nor another kind of row's. */
export function columnsOf({ layout, builder }: Draft, row: Data): Column[] {
  return layout.columns
    .slice(1)
    .filter(({ name, path, optional }) => name !== 'art' && (!optional || path[0] in row))
    .filter(({ name }) => !(builder?.builds(row) && builder.keys.includes(name)));
}
