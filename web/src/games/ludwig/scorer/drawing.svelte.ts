import { ApiError, ask, explain } from '$/api';
import { t } from '$/i18n/index.svelte';
import { store, stored } from '$/storage';
import { Ghost } from '../plan/ghost.svelte';
import { FOYER, HALLWAY, type Box } from '../tiles';
import type { Built, Held, Laid, Piece, Placement } from '../types';
import { read, Unusable, type CastleFile } from './file';

/** The `score` question's answer. An illegal castle has no totals, and `castle` stops short. */
export interface Score {
  castle: { tiles: Built[] };
  total?: number;
  square_feet?: number;
  bonus_cards?: Held[];
  bonus_points?: number;
  money_points?: number;
  illegal?: string;
  tile?: number;
}

interface Version {
  file: CastleFile;
  score: Score;
}

interface Hand extends Piece {
  /** The index of the tile that is being laid again. */
  replaces: number | null;
  /** The tiles that come before it. */
  castle: Built[];
  ghost: Ghost | null;
}

const GAME = 'ludwig';
const KEY = 'ludwig.scorer';
const EMPTY: CastleFile = {
  tiles: [{ name: FOYER, x: 0, y: 0, turns: 0 }],
  bonus_cards: [],
  money: 0,
};
/** Browsers draw with too few digits for a castle that is further than this from 0, 0. */
const FAR = 1000;

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function cause(error: unknown): string {
  if (error instanceof Unusable) return error.message;
  // The shell's words for this code are about a game's options.
  const faultyFile = error instanceof ApiError && error.fault.error === 'bad_setup';
  return faultyFile ? error.message.replace(/^castle: /, '') : explain(error, GAME);
}

/** The castle being laid out. A change is kept only once the server has scored it. */
export class Drawing {
  notice = $state<string | null>(null);
  hand = $state.raw<Hand | null>(null);

  readonly #box: Box;
  #versions = $state.raw<Version[]>([]);
  #at = $state(-1);
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(box: Box) {
    this.#box = box;
  }

  get now(): Version | undefined {
    return this.#versions[this.#at];
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#versions.length - 1;
  }

  /** What was here before a reload stays stored, even if it cannot be scored now. */
  async resume(): Promise<void> {
    if (await this.#change(() => stored(KEY, EMPTY))) return;
    const { notice } = this;
    await this.#change(() => EMPTY, { keep: false });
    this.notice = notice;
  }

  async open(file: File): Promise<void> {
    if (await this.#change(() => read(file))) return;
    this.notice = t('ludwig.scorer.not_opened', { name: file.name, cause: this.notice });
  }

  clear() {
    return this.#change(() => EMPTY);
  }

  remove(index: number) {
    if (this.busy) return;
    return this.#edit(({ tiles }) => ({ tiles: tiles.toSpliced(index, 1) }));
  }

  toggleCard(id: string) {
    return this.#edit(({ bonus_cards: held }) => ({
      bonus_cards: held.includes(id) ? held.filter((each) => each !== id) : [...held, id],
    }));
  }

  setMoney(money: number) {
    return this.#edit(() => ({ money }));
  }

  /** Undoes for -1, and redoes for 1. */
  travel(by: number): void {
    if (this.busy || !this.#versions[this.#at + by]) return;
    this.#at += by;
    this.drop();
    store(KEY, this.now!.file);
  }

  /** Takes a new tile in hand, or one of the castle's to lay again where it came in the order. */
  lift({ tile, down }: Piece, replaces: number | null = null) {
    return this.#attempt(async () => {
      const { file, score } = this.now!;
      if (score.illegal && (replaces ?? Infinity) > score.tile!) {
        throw new Unusable(t('ludwig.scorer.mend_first'));
      }
      const tiles = file.tiles.slice(0, replaces ?? undefined);
      const [{ placements }, { castle }] = await Promise.all([
        ask<{ placements: Placement[] }>(GAME, 'placements', { tiles, tile, down }),
        replaces === null ? score : ask<Score>(GAME, 'score', { tiles }),
      ]);
      const ghost = placements.length ? new Ghost(this.#box.tile(tile), placements) : null;
      if (replaces !== null) ghost?.moveTo(ghost.find(file.tiles[replaces]));
      this.hand = { tile, down, replaces, ghost, castle: castle.tiles };
    });
  }

  drop(): void {
    this.hand = this.notice = null;
  }

  async lay(): Promise<void> {
    if (!this.hand?.ghost || this.busy) return;
    const { tile: name, down, replaces, ghost } = this.hand;
    const laid = { name, down, x: ghost.at.x, y: ghost.at.y, turns: ghost.at.turns };
    await this.#edit(({ tiles }) => ({
      tiles: replaces === null ? [...tiles, laid] : tiles.with(replaces, laid),
    }));
  }

  #edit(changes: (file: CastleFile) => Partial<CastleFile>) {
    return this.#change(() => ({ ...this.now!.file, ...changes(this.now!.file) }));
  }

  #change(make: () => object | Promise<object>, { keep = true } = {}) {
    return this.#attempt(async () => {
      const data = await make();
      let score = await ask<Score>(GAME, 'score', data);
      const file = this.#tidied(data as CastleFile);
      const [{ x, y }] = file.tiles;
      if (Math.hypot(x, y) > FAR) {
        file.tiles = file.tiles.map((tile) => ({ ...tile, x: tile.x - x, y: tile.y - y }));
        score = await ask<Score>(GAME, 'score', file);
      }
      this.#versions = [...this.#versions.slice(0, this.#at + 1), { file, score }];
      this.#at += 1;
      this.hand = null;
      if (keep) store(KEY, file);
    });
  }

  /** A file that the server has accepted, with its names spelt as the components spell them. */
  #tidied({ tiles, bonus_cards, money }: CastleFile): CastleFile {
    const spelt = (name: string, names: string[]) => {
      const found = names.find((each) => bare(each) === bare(name));
      if (!found) throw new Unusable(t('ludwig.scorer.unknown', { name }));
      return found;
    };
    const ids = this.#box.components.bonus_cards.map(({ id }) => id);
    return {
      tiles: tiles.map(({ x, y, turns, ...tile }): Laid => {
        const name = spelt(tile.name, [...this.#box.tiles.keys()]);
        return { name, x, y, turns, ...(name === HALLWAY && { down: Boolean(tile.down) }) };
      }),
      bonus_cards: (bonus_cards ?? []).map((id) => spelt(id, ids)),
      money: money ?? 0,
    };
  }

  /** One at a time, so that quick changes each build on the last. */
  #attempt(act: () => Promise<void>): Promise<boolean> {
    this.#waiting += 1;
    const done = this.#queue.then(async () => {
      this.notice = null;
      try {
        await act();
        return true;
      } catch (error) {
        this.notice = cause(error);
        return false;
      } finally {
        this.#waiting -= 1;
      }
    });
    this.#queue = done;
    return done;
  }
}
