// Where the browser keeps drafts. Each tab has its own, and none is lost when another is written.

import { onStored, store, stored, storedInTab, storeInTab } from '$/browser/storage';
import { same } from './data';
import type { StoredDraft } from './types';

export const isUnsaved = ({ work, kept }: StoredDraft) => !same(work, kept);

export class DraftStorage {
  readonly #key: string;
  #own: StoredDraft;

  /** A reloaded tab goes on with its own draft, and a new one with the last that was changed. */
  constructor(game: string, blank: StoredDraft) {
    this.#key = `lab.${game}`;
    this.#own = storedInTab(this.#key, stored(this.#key, blank));
  }

  get own(): StoredDraft {
    return this.#own;
  }

  /** The unsaved drafts of other tabs, open or closed; the latest first. */
  get others(): StoredDraft[] {
    return this.#unsaved.filter((each) => !same(each, this.#own));
  }

  keep(draft: StoredDraft): void {
    const before = this.#own;
    this.#own = draft;
    storeInTab(this.#key, draft);
    if (!same(draft, before)) store(this.#key, draft);
    const rest = this.others.filter((each) => !same(each, before));
    this.#unsaved = isUnsaved(draft) ? [draft, ...rest] : rest;
  }

  discard(draft: StoredDraft): void {
    this.#unsaved = this.#unsaved.filter((each) => !same(each, draft));
    if (same(stored(this.#key, {}), draft)) store(this.#key, this.#own);
  }

  /** A tab that began from this draft takes it off the list as it moves on, so it is put back. */
  follow(changed: () => void): () => void {
    return onStored(`${this.#key}.unsaved`, () => {
      const listed = this.#unsaved.some((each) => same(each, this.#own));
      if (isUnsaved(this.#own) && !listed) this.#unsaved = [...this.#unsaved, this.#own];
      changed();
    });
  }

  get #unsaved(): StoredDraft[] {
    return stored(`${this.#key}.unsaved`, { sheets: [] }).sheets;
  }

  set #unsaved(sheets: StoredDraft[]) {
    store(`${this.#key}.unsaved`, { sheets });
  }
}
