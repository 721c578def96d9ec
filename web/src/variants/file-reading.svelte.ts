// A designer's components file. The server reads it, since the client holds no rules.

import { api } from '$/api/client';
import { RequestQueue } from '$/api/request-queue.svelte';
import type { Reading } from '$/api/schema';
import { readFile } from '$/browser/files';

/** A little over what the server reads, so that it can refuse a huge file without being sent it. */
const MOST_SENT = 10 * 1024 * 1024 + 1;

/** The file last chosen, and what became of it. */
export class FileReading {
  readonly requests = new RequestQueue();
  name = $state<string | null>(null);
  /** The one that the designer named, if any. */
  encoding = $state<string | null>(null);
  imported = $state.raw<Reading | null>(null);

  #again: () => Promise<void> = async () => {};

  constructor(private readonly game: string) {}

  /** Whether a file is chosen but cannot be used, or not yet. */
  get pending() {
    return this.name !== null && (this.requests.busy || !this.imported);
  }

  /** What a spreadsheet lacks comes from `base`. `use` is called again for each encoding tried. */
  read(file: File, use: (components: object) => void, base?: object): Promise<void> {
    // Read once, since a browser will not open again a file that has been saved since.
    const content = readFile(file.slice(0, MOST_SENT), 'readAsDataURL').then(
      (url) => url.split(',')[1] ?? '',
    );
    const again = async () => {
      const body = { name: file.name, encoding: this.encoding, base, content: await content };
      const isCurrent = () => this.#again === again;
      try {
        const imported = await api<Reading>(`/games/${this.game}/import`, body);
        if (!isCurrent()) return;
        [this.imported, this.requests.error] = [imported, null];
        use(imported.components);
      } catch (error) {
        if (!isCurrent()) return;
        this.imported = null;
        throw error;
      }
    };
    this.clear();
    [this.name, this.#again] = [file.name, again];
    return this.requests.run(again, again);
  }

  readAs(encoding: string | null): Promise<void> {
    this.encoding = encoding;
    return this.requests.run(this.#again, encoding);
  }

  clear(): void {
    [this.name, this.encoding, this.imported, this.requests.error] = [null, null, null, null];
    this.#again = async () => {};
  }
}
