import { loadOffer } from './server-info.svelte';

let limits = $state.raw<Record<string, number>>({});
let loading: Promise<unknown> | null = null;

/** One of the server's limits, once it is known. Until then, the server's refusal has to do. */
export function limit(name: string): number | undefined {
  loading ??= loadOffer().then(
    (offer) => (limits = offer.limits),
    () => (loading = null),
  );
  return limits[name];
}
