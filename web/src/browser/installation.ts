// What makes the page an app: its service worker, and getting over an upgrade of the server.

import workerUrl from './worker/service-worker.ts?worker&url';

let registering: Promise<ServiceWorkerRegistration | null> | undefined;

/** The active worker's registration. Null without HTTPS, or where the browser allows none. */
export const serviceWorker = () => (registering ??= register());

async function register(): Promise<ServiceWorkerRegistration | null> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return null;
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ ports }) => ports[0]?.postMessage(location.pathname);
  try {
    const { scope } = await workers.register(workerUrl);
    // The first release's worker lay among the assets, and only opened notifications.
    for (const each of await workers.getRegistrations()) {
      if (each.scope !== scope) void each.unregister();
    }
    return await workers.ready;
  } catch {
    registering = undefined;
    return null;
  }
}

/** An upgrade removes the files that an open page has yet to load. Only then does this reload. */
export function reloadAfterUpgrades(): void {
  const entry = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  async function reloadIfOld() {
    const latest = await fetch('/', { cache: 'no-store' });
    if (latest.ok && !(await latest.text()).includes(entry)) location.reload();
  }
  addEventListener('vite:preloadError', () => void reloadIfOld().catch(() => {}));
}
