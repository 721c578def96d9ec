/** Navigations are counted, so that a page starts afresh even at the same path. */
export const route = $state({ path: location.pathname, navigations: 0 });

function arrive(): void {
  route.path = location.pathname.replace(/(.)\/$/, '$1');
  route.navigations += 1;
}

export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  scrollTo(0, 0);
  arrive();
}

addEventListener('popstate', arrive);
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || link.pathname.startsWith('/api/')) return;
  event.preventDefault();
  go(link.pathname);
});
