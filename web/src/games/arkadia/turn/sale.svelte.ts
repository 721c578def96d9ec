import type { Turn } from './turn.svelte';
import { FAMILIES, type Family } from '../model/play';
import type { ByFamily } from '../schema';

/** The seals put on the counter under a banner. At first that is all that would fetch any gold. */
export class Sale {
  #counts = $state<Partial<ByFamily>>({});

  constructor(readonly turn: Turn) {}

  get open(): boolean {
    return this.turn.deciding && this.turn.play.view.phase === 'sell';
  }

  /** The move that sells this family's seals on the counter, if there are any. */
  lot(family: Family) {
    const offers = this.turn.offers('sell').filter((offer) => offer.family === family);
    const count = this.#counts[family];
    if (count === undefined) return offers.findLast(({ gold }) => gold > 0);
    return offers.find((offer) => offer.count === count);
  }

  count(family: Family): number {
    return this.lot(family)?.count ?? 0;
  }

  get gold(): number {
    return FAMILIES.reduce((sum, family) => sum + (this.lot(family)?.gold ?? 0), 0);
  }

  set(family: Family, count: number): void {
    this.#counts[family] = Math.max(0, Math.min(this.turn.screen?.seals[family] ?? 0, count));
  }

  reset(): void {
    this.#counts = {};
  }

  /** Sells them and ends the turn, which selling the last seal does by itself. */
  async close(): Promise<void> {
    const { play } = this.turn;
    const moves = FAMILIES.flatMap((family) => this.lot(family)?.text ?? []);
    const kept = FAMILIES.some((family) => this.count(family) < this.turn.screen!.seals[family]);
    await play.choose(kept ? [...moves, 'end'] : moves, { confirmed: true });
  }
}
