import { untrack } from 'svelte';
import { api } from './client';
import type { Games } from './schema';

let known = $state.raw<Games>();
let loading: Promise<unknown> | null = null;

/** What this server offers: its games, bots and limits. */
export async function loadServerInfo(): Promise<Games> {
  return untrack(() => known) ?? (known = await api<Games>('/games'));
}

/** One of the server's limits, once it is known. Until then, the server's refusal has to do. */
export function limit(name: string): number | undefined {
  loading ??= loadServerInfo().catch(() => (loading = null));
  return known?.limits[name];
}
