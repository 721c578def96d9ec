// The client's own names beside the generated types.

import type { Choice } from '$/api/types';
import type { Play } from '$/table/play.svelte';
import type { Arkadia, Card, DeployMove, Move } from '../schema';

export type ArkadiaPlay = Play<Arkadia>;
export type Family = Card['family'];
export type Figure = DeployMove['kind'];
/** A legal move of one kind. */
export type Offer<K extends Move['kind'] = Move['kind']> = Choice<Arkadia> & { kind: K };

export const FAMILIES: Family[] = ['cloth', 'spice', 'carpenters', 'silversmiths'];
