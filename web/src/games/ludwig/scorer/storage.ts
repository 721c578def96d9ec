// What the browser keeps. Each tab has its own castle, and a new tab starts from the last edited.

import { onStored, store, stored, storedInTab, storeInTab } from '$/browser/storage';
import { EMPTY, type CastleFile } from './file';

const KEY = 'ludwig.scorer';

export function kept(): CastleFile & { saved?: boolean } {
  const castle = storedInTab(KEY, stored(KEY, EMPTY));
  storeInTab(KEY, castle);
  return castle;
}

/** `saved` says that a file has it too. */
export function keep(file: CastleFile, saved: boolean): void {
  storeInTab(KEY, { ...file, saved });
  store(KEY, { ...file, saved });
}

/** Tells of each castle that another tab leaves for new tabs. Returns the way to stop. */
export function onStoredElsewhere(tell: (file: CastleFile) => void): () => void {
  return onStored(KEY, () => tell(stored(KEY, EMPTY)));
}
