// Storage may be full, switched off or damaged; values then last as long as the page does.

const unsaved = new Map<string, string>();

export function stored<T extends object>(key: string, fallback: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(`crenel.${key}`);
    return { ...fallback, ...JSON.parse(text ?? '{}') };
  } catch {
    return fallback;
  }
}

export function store(key: string, value: object): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`crenel.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
