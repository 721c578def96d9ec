/** Navigations are counted, so that a page starts afresh even at the same path. */
export const route = $state({ path: currentPath(), query: location.search, navigations: 0 });

function currentPath(): string {
  return location.pathname.replace(/(.)\/$/, '$1');
}

/** A change of the query alone is the page's to follow, so it keeps its state and its place. */
function arrive(): boolean {
  const afresh = route.path !== currentPath() || route.query === location.search;
  [route.path, route.query] = [currentPath(), location.search];
  if (afresh) route.navigations += 1;
  return afresh;
}

export function go(path: string, { replace = false } = {}): void {
  history.replaceState({ scrollY }, '');
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  if (arrive()) scrollTo(0, 0);
}

/** After Back, for a page that loads too late for the browser to do it. False on a first visit. */
export function restoreScroll(): boolean {
  const left: number | undefined = history.state?.scrollY;
  if (left !== undefined) scrollTo(0, left);
  return left !== undefined;
}

addEventListener('popstate', arrive);
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || link.pathname.startsWith('/api/')) return;
  event.preventDefault();
  go(link.pathname + link.search);
});
