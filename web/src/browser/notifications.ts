// Notifications from a table that is open. With the page closed they come by `api/push`.

import { serviceWorker } from './installation';
import { settings } from './settings.svelte';
import { optionsOf, show } from './worker/show';

/** Browsers allow notifications only over HTTPS or on localhost. */
export const canNotify = () => isSecureContext && 'Notification' in window;

/** iOS allows them only to an app on the home screen. */
export const mustInstall = () =>
  isSecureContext && 'standalone' in navigator && !navigator.standalone;

export const wantsNotices = () =>
  settings.notify && canNotify() && Notification.permission === 'granted';

export async function allowNotices(): Promise<boolean> {
  return (await Notification.requestPermission()) === 'granted';
}

/** Tells of this page's table, or the one at `path`, if the person is looking elsewhere. */
export async function notify(
  title: string,
  body: string,
  version: number,
  path = location.pathname,
): Promise<void> {
  if (!wantsNotices() || document.hasFocus()) return;
  const news = { title, body, version, path, language: settings.language };
  const registration = await serviceWorker();
  if (registration) await show(registration, news);
  else new Notification(title, optionsOf(news)).onclick = () => focus();
}

/** Takes away this page's notification, once the person has come. */
export async function dismissNotices(): Promise<void> {
  const tag = location.pathname;
  if (!wantsNotices() || !document.hasFocus()) return;
  const shown = await (await serviceWorker())?.getNotifications({ tag });
  for (const each of shown ?? []) each.close();
}
