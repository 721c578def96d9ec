import { api, explain } from './client';

/** An answer that is asked for again while the page is on show. Make it as a component starts. */
export class Polled<T> {
  value = $state.raw<T>();
  /** Why the last try failed. The value from before it stays. */
  error = $state<string | null>(null);
  #asked = 0;

  constructor(
    private readonly path: () => string,
    milliseconds: number,
    private readonly token?: string,
  ) {
    $effect(() => {
      const stop = new AbortController();
      let timer: ReturnType<typeof setTimeout>;
      const poll = async () => {
        clearTimeout(timer);
        if (!document.hidden) await this.refresh();
        clearTimeout(timer);
        if (!stop.signal.aborted) timer = setTimeout(poll, milliseconds);
      };
      void this.refresh();
      timer = setTimeout(poll, milliseconds);
      document.addEventListener('visibilitychange', poll, { signal: stop.signal });
      return () => [stop.abort(), clearTimeout(timer)];
    });
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    try {
      const value = await api<T>(this.path(), undefined, this.token);
      if (asked === this.#asked) this.set(value);
    } catch (error) {
      if (asked === this.#asked) this.error = explain(error);
    }
  }

  /** For a newer value from some other request. A poll on its way will not replace it. */
  set(value: T): void {
    this.#asked += 1;
    [this.value, this.error] = [value, null];
  }
}
