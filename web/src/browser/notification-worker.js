// Its only job is to open the table when its notification is tapped.
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const table = event.notification.data;
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const open = tabs.find((tab) => tab.url === table);
      return open ? open.focus() : self.clients.openWindow(table);
    }),
  );
});
