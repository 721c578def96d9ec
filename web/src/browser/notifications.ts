import worker from './notification-worker.js?url';
import { settings } from './settings.svelte';

/** Browsers allow notifications only over HTTPS or on localhost. */
export const canNotify = () => isSecureContext && 'Notification' in window;

export async function allowNotices(): Promise<boolean> {
  return (await Notification.requestPermission()) === 'granted';
}

export async function notify(title: string, body: string): Promise<void> {
  if (!settings.notify || !canNotify() || Notification.permission !== 'granted') return;
  // Without `renotify`, one that replaces an earlier turn's comes in silence.
  const options = { body, tag: location.pathname, renotify: true, data: location.href };
  try {
    new Notification(title, options).onclick = () => focus();
  } catch {
    // Phones show notifications only through a service worker.
    const registration = await navigator.serviceWorker.register(worker);
    const starting = registration.installing ?? registration.waiting;
    while (starting && !registration.active) {
      await new Promise((resolve) => (starting.onstatechange = resolve));
    }
    await registration.showNotification(title, options);
  }
}
