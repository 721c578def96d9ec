// Storage may be full, switched off or hold something damaged; the page must work regardless.

export function stored<T extends object>(key: string, fallback: T): T {
  try {
    return { ...fallback, ...JSON.parse(localStorage.getItem(`crenel.${key}`) ?? '{}') };
  } catch {
    return fallback;
  }
}

export function store(key: string, value: object): void {
  try {
    localStorage.setItem(`crenel.${key}`, JSON.stringify(value));
  } catch {
    // The value lasts only as long as the page.
  }
}
