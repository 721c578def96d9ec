// The record's file that is under review. The tab keeps it, so that a reload does not lose it.

import type { Record as GameRecord, Seat } from '$/api/schema';
import { storedInTab, storeInTab } from '$/browser/storage';
import { Replay } from '$/replay/replay.svelte';
import { forgetPlace } from './review.svelte';

const KEY = 'review-upload';

export function keepUpload(record: GameRecord, seats: Seat[]): void {
  forgetPlace('');
  // Emptied first, or a record too large to store would leave the one before.
  storeInTab(KEY, {});
  storeInTab(KEY, { record, seats });
}

export async function keptUpload(): Promise<Replay | null> {
  const { record, seats } = storedInTab<{ record?: GameRecord; seats?: Seat[] }>(KEY, {});
  return record && seats ? Replay.from(record, seats) : null;
}
