import { ApiError, explain, TranslatedError } from '$/api/client';
import { t } from '$/i18n/index.svelte';
import type { TileSet, Laid } from '../model/tiles';
import type { Face, ScoreAnswer } from '../schema';
import { EMPTY, read, sameCastle, tidied, type CastleFile } from './file';
import { takeInHand, withLaid, type Hand } from './hand';
import { GAME, scoreOf } from './questions';
import type { CastleStore } from './storage';

const isRefusal = (error: unknown) =>
  error instanceof TranslatedError ||
  (error instanceof ApiError && error.body.error === 'bad_setup');

function cause(error: unknown): string {
  // The shell's words for `bad_setup` are about a game's options.
  return isRefusal(error)
    ? (error as Error).message.replace(/^castle: /, '')
    : explain(error, GAME);
}

/**
 * The castle being laid out. An edit is in `file`, and in its store, at once;
 * `now` follows when the server has scored it.
 */
export class Draft {
  notice = $state<string | null>(null);
  now = $state.raw<{ file: CastleFile; score: ScoreAnswer }>();
  /** The tile for which the player is choosing another. */
  replacing = $state.raw<Laid | null>(null);

  readonly #tileSet: TileSet;
  readonly #store: CastleStore;
  #history = $state.raw<CastleFile[]>([]);
  #at = $state(-1);
  /** What was last saved to a file, or opened from one. */
  #saved = $state.raw(EMPTY);
  #hand = $state.raw<Hand | null>(null);
  #typingMoney = false;
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(tileSet: TileSet, store: CastleStore) {
    this.#store = store;
    this.#tileSet = tileSet;
  }

  get file(): CastleFile {
    return this.#history[this.#at] ?? EMPTY;
  }

  get hand(): Hand | null {
    return this.#hand?.tiles === this.now?.file.tiles ? this.#hand : null;
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Whether the server could not be asked about the latest edit. */
  get unscored(): boolean {
    return !this.busy && this.now?.file !== this.file;
  }

  get empty(): boolean {
    return sameCastle(this.file, EMPTY);
  }

  get unsaved(): boolean {
    return !this.empty && !sameCastle(this.file, this.#saved);
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#history.length - 1;
  }

  /** Scores the castle; at first, the one that was kept, which stays kept if refused. */
  refresh(): Promise<unknown> {
    return this.#attempt(async () => {
      if (!this.#history.length) {
        const { saved, ...data } = this.#store.kept();
        const file = await tidied(data, this.#tileSet).catch((error) => {
          if (!isRefusal(error)) throw error;
          this.notice = t('ludwig.scorer.not_resumed', { cause: cause(error) });
          return EMPTY;
        });
        [this.#history, this.#at, this.#saved] = [[file], 0, saved ? file : EMPTY];
      }
      await this.#score();
    });
  }

  /** Takes up what someone else has made of the kept castle, as an edit that can be undone. */
  follow(kept: CastleFile): void {
    if (sameCastle(kept, this.file)) return;
    void this.#attempt(async () => {
      const file = await tidied(kept, this.#tileSet);
      if (sameCastle(kept, this.#store.kept()) && !sameCastle(file, this.file)) this.#edit(file);
    });
  }

  /** Resolves when every edit so far has been scored, or could not be. */
  async settled(): Promise<void> {
    while (this.busy) await this.#queue;
  }

  /** The castle in a file, if the server accepts it. Nothing changes until it is opened. */
  async check(blob: File): Promise<CastleFile | undefined> {
    const file = await this.#attempt(async () => tidied(await read(blob), this.#tileSet));
    if (!file) this.notice = t('ludwig.scorer.not_opened', { name: blob.name, cause: this.notice });
    return file;
  }

  open(file: CastleFile): void {
    this.#saved = file;
    this.#edit(file);
  }

  markSaved(): void {
    this.#saved = this.file;
    this.#store.keep(this.file, true);
  }

  remove(laid: Laid): void {
    const { tiles } = this.file;
    if (tiles.includes(laid)) this.#edit({ tiles: tiles.filter((each) => each !== laid) });
  }

  replace(laid: Laid): void {
    this.drop();
    this.replacing = laid;
  }

  toggleCard(id: string): void {
    const held = this.file.bonus_cards;
    this.#edit({
      bonus_cards: held.includes(id) ? held.filter((each) => each !== id) : [...held, id],
    });
  }

  setMoney(money: number): void {
    if (money === this.file.money) return;
    // The digits of one sum are undone together.
    this.#edit({ money }, this.#typingMoney ? this.#at : this.#at + 1);
    this.#typingMoney = true;
  }

  /** Undoes for -1, and redoes for 1. */
  travel(by: number): void {
    if (!this.#history[this.#at + by]) return;
    this.drop();
    this.#goTo(this.#at + by);
  }

  /** Takes a tile in hand, to add to the castle or to lay in place of `old`. */
  lift(piece: Face, old: Laid | null): Promise<Hand | undefined> {
    return this.#attempt(async () => {
      const { file, score } = await this.#score();
      if (old && !file.tiles.includes(old)) return;
      return (this.#hand = await takeInHand(this.#tileSet, file.tiles, score, piece, old));
    });
  }

  drop(): void {
    this.#hand = this.notice = null;
  }

  lay(): void {
    const { hand, file } = this;
    if (hand?.ghost && hand.tiles === file.tiles)
      this.#edit({ tiles: withLaid(hand, hand.ghost.at) });
  }

  #edit(changes: Partial<CastleFile>, at = this.#at + 1): void {
    this.#history = [...this.#history.slice(0, at), { ...this.file, ...changes }];
    this.#goTo(at);
  }

  #goTo(at: number): void {
    this.#at = at;
    this.#typingMoney = false;
    this.replacing = null;
    this.#store.keep(this.file, !this.unsaved);
    void this.refresh();
  }

  async #score(): Promise<{ file: CastleFile; score: ScoreAnswer }> {
    const { file, now } = this;
    if (now?.file === file) return now;
    try {
      return (this.now = { file, score: await scoreOf(file) });
    } catch (error) {
      if (!now || !isRefusal(error)) throw error;
      // An edit past one of the file's limits is taken back, with any that were built on it.
      this.#history = this.#history.slice(0, this.#history.indexOf(now.file) + 1);
      this.#at = this.#history.length - 1;
      this.#store.keep(this.file, !this.unsaved);
      throw new TranslatedError(t('ludwig.scorer.taken_back', { cause: cause(error) }));
    }
  }

  /** One request at a time, so that answers come in the order of the edits. */
  #attempt<T>(act: () => Promise<T>): Promise<T | undefined> {
    this.#waiting += 1;
    const done = this.#queue.then(async () => {
      this.notice = null;
      try {
        return await act();
      } catch (error) {
        this.notice = cause(error);
      } finally {
        this.#waiting -= 1;
      }
    });
    this.#queue = done;
    return done;
  }
}
