// A variant on its way to a table.

import type { Options } from '$/api/types';

export interface Variant {
  name: string;
  components: object;
  options?: Options;
}

// Kept with the page's entry in the history, so that a reload keeps it and a later visit does not.
export const bringVariant = (variant: Variant | null) => history.replaceState({ variant }, '');
export const broughtVariant = (): Variant | null => history.state?.variant ?? null;
