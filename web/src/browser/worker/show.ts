// Shared by the page and the service worker, so that a turn alerts once whichever hears first.

/** As the server's `Notification`. */
export interface News {
  title: string;
  body: string;
  path: string;
  version: number;
  language: string;
}

export const optionsOf = ({ body, path, version, language }: News, renotify = true) => ({
  body,
  lang: language,
  icon: '/icons/192.png',
  badge: '/icons/badge.png',
  tag: path,
  // Without it, one that replaces an earlier turn's comes in silence.
  renotify,
  data: { path, version },
});

/** A repeat is still shown, though silently: browsers end a subscription that shows nothing. */
export function show(registration: ServiceWorkerRegistration, news: News): Promise<void> {
  return navigator.locks.request('crenel.notify', async () => {
    const shown = await registration.getNotifications({ tag: news.path });
    const isNew = !shown.some(({ data }) => data?.version === news.version);
    await registration.showNotification(news.title, optionsOf(news, isNew));
  });
}
