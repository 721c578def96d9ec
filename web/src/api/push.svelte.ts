// Keeps this device's Web Push subscription in step with the setting, the player and the language.

import { serviceWorker } from '$/browser/installation';
import { wantsNotices } from '$/browser/notifications';
import { settings } from '$/browser/settings.svelte';
import { api, ApiError } from './client';
import type { PushKey } from './schema';
import { session } from './session.svelte';

const RETRY_MS = 30_000;

/** Whether notifications reach a closed page. Null while that is not known, or not wanted. */
export const push = $state<{ works: boolean | null }>({ works: null });

export function followPush(): void {
  let tries = $state(0);
  const player = $derived(session.player?.id);
  $effect(() => {
    void [tries, player, settings.notify, settings.language];
    if (!session.loaded || !navigator.locks) return;
    let timer: ReturnType<typeof setTimeout>;
    // One tab at a time, and each by the settings as they then are, so that the last word stands.
    navigator.locks.request('crenel.push', reconcile).then(
      (works) => (push.works = works),
      (error) => {
        push.works = false;
        const mayPass = error instanceof ApiError && error.status !== 422 && error.status !== 403;
        if (mayPass) timer = setTimeout(() => tries++, RETRY_MS);
      },
    );
    return () => clearTimeout(timer);
  });
}

async function reconcile(): Promise<boolean | null> {
  const manager = (await serviceWorker())?.pushManager;
  if (!manager) return false;
  if (wantsNotices() && session.player) {
    const subscription = await subscribe(manager);
    await api('/me/push', { ...subscription.toJSON(), language: settings.language });
    return true;
  }
  // The browser's side first: it stops them even if the server is away, which then gets a 410.
  const ended = await (await manager.getSubscription())?.unsubscribe();
  if (ended !== undefined && session.player) await api('/me/push/stop', {});
  return null;
}

async function subscribe(manager: PushManager): Promise<PushSubscription> {
  const { key } = await api<PushKey>('/push');
  const text = atob(key.replaceAll('-', '+').replaceAll('_', '/'));
  const applicationServerKey = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const held = await manager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? []);
  if (held && heldKey.join() === applicationServerKey.join()) return held;
  // The server at this address has a new database, and so a new key.
  await held?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
