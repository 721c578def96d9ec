// It keeps no cache, so it cannot serve an old client: a page comes from the server or not at all.

import { offlinePage } from './offline';
import { show } from './show';

declare const self: ServiceWorkerGlobalScope;

/** What a proxy or tunnel answers while the server behind it is away. */
const SERVER_AWAY = [502, 504, 530];

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || new URL(url).pathname.startsWith('/api/')) return;
  event.respondWith(
    fetch(event.request).then(
      (response) => (SERVER_AWAY.includes(response.status) ? offlinePage() : response),
      offlinePage,
    ),
  );
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(self.registration, event.data.json()));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.path));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));

async function openTable(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // A tab's `url` is where it was loaded, and it may have gone elsewhere since.
  const open = await Promise.any(tabs.map((tab) => ifAt(tab, path))).catch(() => null);
  return open ? open.focus() : self.clients.openWindow(path);
}

function ifAt(tab: WindowClient, path: string): Promise<WindowClient> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage('path', [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data === path ? resolve(tab) : reject());
    // A tab that is frozen cannot answer.
    setTimeout(() => (new URL(tab.url).pathname === path ? resolve(tab) : reject()), 300);
  });
}

/** The browser has replaced the subscription, perhaps with no page open. */
async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent) {
  const { pushManager } = self.registration;
  const renewed =
    newSubscription ?? (oldSubscription && (await pushManager.subscribe(oldSubscription.options)));
  if (renewed) await fetch('/api/v1/me/push', { method: 'POST', body: JSON.stringify(renewed) });
}
