// What the browser keeps. Each tab has its own castle, and a new tab starts from the last edited.

import { onStored, store, stored, storedInTab, storeInTab } from '$/browser/storage';
import { EMPTY, type CastleFile } from './file';

const KEY = 'ludwig.scorer';

/** Where a castle that is being laid out comes from, and where each edit goes. */
export interface CastleStore {
  kept(): CastleFile & { saved?: boolean };
  /** `saved` says that a file has it too. */
  keep(file: CastleFile, saved: boolean): void;
}

export const castleInBrowser = () => storedInTab(KEY, stored(KEY, EMPTY));

function kept(): CastleFile {
  const castle = castleInBrowser();
  storeInTab(KEY, castle);
  return castle;
}

function keep(file: CastleFile, saved: boolean): void {
  storeInTab(KEY, { ...file, saved });
  store(KEY, { ...file, saved });
}

export const browserStore: CastleStore = { kept, keep };

/** Tells of each castle that another tab leaves for new tabs. Returns the way to stop. */
export function onStoredElsewhere(tell: (file: CastleFile) => void): () => void {
  return onStored(KEY, () => tell(stored(KEY, EMPTY)));
}
