// Storage may be full, switched off or damaged; values then last as long as the page does.

function jsonStore(area: () => Storage) {
  const unsaved = new Map<string, string>();

  function read<T extends object>(key: string, fallback: T): T {
    try {
      const text = unsaved.get(key) ?? area().getItem(`crenel.${key}`);
      return { ...fallback, ...JSON.parse(text ?? '{}') };
    } catch {
      return fallback;
    }
  }

  function write(key: string, value: object): void {
    const text = JSON.stringify(value);
    try {
      area().setItem(`crenel.${key}`, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  }

  return { read, write };
}

/** What all of this browser's tabs share. */
export const { read: stored, write: store } = jsonStore(() => localStorage);

/** What belongs to this tab alone. It outlasts a reload, and goes with the tab. */
export const { read: storedInTab, write: storeInTab } = jsonStore(() => sessionStorage);

/** Changes only these fields, and so keeps what another tab has done to the rest. */
export function amend(key: string, changes: object): void {
  store(key, { ...stored(key, {}), ...changes });
}

/** Calls back when another tab may have changed this key. Returns the way to stop. */
export function onStored(key: string, changed: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const concerns = (event: StorageEvent) => event.key === null || event.key === `crenel.${key}`;
  addEventListener('storage', (event) => concerns(event) && changed(), { signal });
  // A page that comes back from the history's cache has heard nothing meanwhile.
  addEventListener('pageshow', (event) => event.persisted && changed(), { signal });
  return () => stop.abort();
}
