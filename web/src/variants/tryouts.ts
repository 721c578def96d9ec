// The tables at which this tab's designer has tried a card. Like the draft, they are the tab's own.

import { storedInTab, storeInTab } from '$/browser/storage';

interface Tryout {
  card: string;
  /** The Lab page, with that card open. */
  back: string;
}

const all = () => storedInTab<Record<string, Tryout>>('tryouts', {});

export const tryoutAt = (table: string): Tryout | undefined => all()[table];

export const keepTryout = (table: string, tryout: Tryout) =>
  storeInTab('tryouts', { ...all(), [table]: tryout });
