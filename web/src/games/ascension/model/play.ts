// The client's own names beside the generated types.

import type { Choice } from '$/api/types';
import type { Play } from '$/table/play.svelte';
import type { Ascension, Event, Place } from '../schema';

export type AscensionPlay = Play<Ascension>;
export type Offer = Choice<Ascension>;

export const samePlace = (a: Place | null | undefined, b: Place) =>
  a?.seat === b.seat && a.row === b.row && a.index === b.index;

export const seatOf = (event: Event) => ('seat' in event ? event.seat : null);
