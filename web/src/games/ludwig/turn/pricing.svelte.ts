import { isReading, type LudwigPlay } from '../model/play';
import type { Space } from '../schema';

type Swap = [string, string];

/** The Master Builder's arrangement of the market, which is sent all at once. */
export class Pricing {
  readonly #play: LudwigPlay;
  #lifted = $state.raw<{ room: string; round: number } | null>(null);

  constructor(play: LudwigPlay) {
    this.#play = play;
  }

  get active(): boolean {
    const { myTurn, view, seat } = this.#play;
    return myTurn && view.to_move === seat && view.phase === 'price' && !isReading(this.#play);
  }

  /** The room that waits for another to swap with. */
  get lifted(): string | null {
    return this.active && this.#lifted?.round === this.#play.view.round ? this.#lifted.room : null;
  }

  get touched(): boolean {
    return this.lifted !== null || this.#swaps.length > 0;
  }

  /** The market as the player has arranged it. Coins travel with their room. */
  get spaces(): Space[] {
    const { market } = this.#play.view;
    if (!this.active) return market;
    const rooms = this.#order;
    return market.map((space) => {
      if (space.priced) return space;
      const room = rooms.shift() ?? null;
      const coins = market.find((each) => room && each.room === room)?.coins ?? 0;
      return { ...space, room, coins };
    });
  }

  get moves(): string[] {
    return this.#play.view.to_price.map((price, index) => `price ${this.#order[index]} ${price}`);
  }

  /** The room that a tutorial wants tapped next; null once the arrangement is right. */
  get wanted(): string | null {
    const { suggested } = this.#play;
    const wrong = this.moves.findIndex(
      (move, index) => suggested[index] && move !== suggested[index],
    );
    if (!this.active || wrong < 0) return null;
    const right = this.#order.find(
      (room) => suggested[wrong] === `price ${room} ${this.#play.view.to_price[wrong]}`,
    );
    return this.lifted === right ? this.#order[wrong] : (right ?? null);
  }

  tap(room: string): void {
    this.#play.notice = null;
    if (!this.#order.includes(room)) this.#play.refuse('already_priced');
    else if (this.lifted) this.swap(this.lifted, room);
    else this.#lifted = { room, round: this.#play.view.round };
  }

  swap(a: string, b: string): void {
    if (!this.#order.includes(a) || !this.#order.includes(b)) return;
    this.putDown();
    this.#play.notice = null;
    if (a !== b) this.#play.held = [...this.#swaps, [a, b]];
  }

  putDown(): void {
    this.#lifted = null;
  }

  /** Puts down the lifted room, or else takes back one swap. */
  back(): void {
    if (this.lifted) this.putDown();
    else this.#play.held = this.#swaps.slice(0, -1);
  }

  /** The play holds them, so that they outlast a reload. */
  get #swaps(): Swap[] {
    return (this.active && (this.#play.held as Swap[] | null)) || [];
  }

  get #order(): string[] {
    return this.#swaps.reduce(
      (order, [a, b]) => order.map((room) => (room === a ? b : room === b ? a : room)),
      this.#play.view.market.flatMap(({ room, priced }) => (room && !priced ? [room] : [])),
    );
  }
}
