import { api } from './client';
import type { Offer } from './types';

let known: Offer | undefined;

/** What this server offers: its games, bots and limits. */
export async function loadOffer(): Promise<Offer> {
  return (known ??= await api<Offer>('/games'));
}
