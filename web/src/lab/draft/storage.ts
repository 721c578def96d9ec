// Where the browser keeps drafts. Each tab has its own, and none is lost when another is written.

import { onStored, store, stored, storedInTab, storeInTab } from '$/browser/storage';
import { same } from './data';
import type { Sheet } from './types';

export const isUnsaved = ({ work, kept }: Sheet) => !same(work, kept);

export class DraftStorage {
  readonly #key: string;
  #own: Sheet;

  /** A reloaded tab goes on with its own draft, and a new one with the last that was changed. */
  constructor(game: string, blank: Sheet) {
    this.#key = `lab.${game}`;
    this.#own = storedInTab(this.#key, stored(this.#key, blank));
  }

  get own(): Sheet {
    return this.#own;
  }

  /** The unsaved drafts of other tabs, open or closed; the latest first. */
  get others(): Sheet[] {
    return this.#unsaved.filter((each) => !same(each, this.#own));
  }

  keep(sheet: Sheet): void {
    const before = this.#own;
    this.#own = sheet;
    storeInTab(this.#key, sheet);
    if (!same(sheet, before)) store(this.#key, sheet);
    const rest = this.others.filter((each) => !same(each, before));
    this.#unsaved = isUnsaved(sheet) ? [sheet, ...rest] : rest;
  }

  discard(sheet: Sheet): void {
    this.#unsaved = this.#unsaved.filter((each) => !same(each, sheet));
    if (same(stored(this.#key, {}), sheet)) store(this.#key, this.#own);
  }

  /** A tab that began from this draft takes it off the list as it moves on, so it is put back. */
  follow(changed: () => void): () => void {
    return onStored(`${this.#key}.unsaved`, () => {
      const listed = this.#unsaved.some((each) => same(each, this.#own));
      if (isUnsaved(this.#own) && !listed) this.#unsaved = [...this.#unsaved, this.#own];
      changed();
    });
  }

  get #unsaved(): Sheet[] {
    return stored(`${this.#key}.unsaved`, { sheets: [] }).sheets;
  }

  set #unsaved(sheets: Sheet[]) {
    store(`${this.#key}.unsaved`, { sheets });
  }
}
