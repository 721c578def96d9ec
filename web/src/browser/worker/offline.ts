// The page for when the server cannot be reached. It is whole in itself, as nothing else can load.

import en from '$assets/messages/en/offline.json';
import ja from '$assets/messages/ja/offline.json';
import page from './offline.html?raw';

export const offlinePage = () =>
  new Response(page.replace('{words}', JSON.stringify({ en, ja })), {
    status: 503,
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' },
  });
