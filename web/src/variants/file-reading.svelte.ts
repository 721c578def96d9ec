// A designer's components file. The server reads it, since the client holds no rules.

import { upload } from '$/api/client';
import { storePicture } from '$/api/pictures';
import { RequestQueue } from '$/api/request-queue.svelte';
import type { Reading } from '$/api/schema';
import { base64Of } from '$/browser/files';

/** The file last chosen, and what became of it. */
export class FileReading {
  readonly requests = new RequestQueue();
  name = $state<string | null>(null);
  /** The one that the designer named, if any. */
  encoding = $state<string | null>(null);
  imported = $state.raw<Reading | null>(null);

  #again: () => Promise<void> = async () => {};
  /** The stored pictures that came with it, by their files' names. */
  #pictures: Record<string, string> = {};

  constructor(private readonly game: string) {}

  /** Whether a file is chosen but cannot be used, or not yet. */
  get pending() {
    return this.name !== null && (this.requests.busy || !this.imported);
  }

  /** What a spreadsheet lacks comes from `base`. `use` is called again at each new reading. */
  read(file: File, pictures: File[], use: (read: Reading) => void, base?: object): Promise<void> {
    // Read once, since a browser will not open again a file that has been saved since.
    const content = base64Of(file);
    const again = async () => {
      const body = { name: file.name, encoding: this.encoding, base, content: await content };
      const isCurrent = () => this.#again === again;
      try {
        const imported = await upload<Reading>(`/games/${this.game}/import`, {
          ...body,
          pictures: this.#pictures,
        });
        if (!isCurrent()) return;
        [this.imported, this.requests.error] = [imported, null];
        use(imported);
      } catch (error) {
        if (!isCurrent()) return;
        this.imported = null;
        throw error;
      }
    };
    this.clear();
    [this.name, this.#again] = [file.name, again];
    return this.addPictures(pictures);
  }

  /** The server matches them to the cards. One that it refuses does not hold up the others. */
  addPictures(files: File[]): Promise<void> {
    const [again, stored] = [this.#again, this.#pictures];
    return this.requests.run(async () => {
      const refusals: unknown[] = [];
      for (const file of files) {
        await storePicture(file).then(
          (art) => (stored[file.name] = art),
          (error) => refusals.push(error),
        );
      }
      await again();
      if (refusals.length && this.#again === again) throw refusals[0];
    }, files);
  }

  readAs(encoding: string | null): Promise<void> {
    this.encoding = encoding;
    return this.requests.run(this.#again, encoding);
  }

  clear(): void {
    [this.name, this.encoding, this.imported, this.requests.error] = [null, null, null, null];
    [this.#again, this.#pictures] = [async () => {}, {}];
  }
}
