import type { LudwigPlay, Space } from '../types';

/** The Master Builder's arrangement of the market, which is sent all at once. */
export class Pricing {
  readonly #play: LudwigPlay;
  #made = $state.raw<{ round: number; order: string[]; lifted: string | null } | null>(null);

  constructor(play: LudwigPlay) {
    this.#play = play;
  }

  get active(): boolean {
    const { myTurn, view, seat } = this.#play;
    return myTurn && view.to_move === seat && view.phase === 'price';
  }

  /** The room that waits for another to swap with. */
  get lifted(): string | null {
    return this.#current?.lifted ?? null;
  }

  get touched(): boolean {
    return this.lifted !== null || this.#order.some((room, index) => room !== this.#dealt[index]);
  }

  /** The market as the player has arranged it. Coins travel with their room. */
  get spaces(): Space[] {
    const { market } = this.#play.view;
    if (!this.active) return market;
    const rooms = [...this.#order];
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
    if (!this.#order.includes(room)) this.#play.refuse('already_priced');
    else if (this.lifted) this.swap(this.lifted, room);
    else this.#set(this.#order, room);
  }

  swap(a: string, b: string): void {
    if (!this.#order.includes(a) || !this.#order.includes(b)) return;
    this.#set(
      this.#order.map((room) => (room === a ? b : room === b ? a : room)),
      null,
    );
  }

  back(): void {
    this.#set(this.lifted ? this.#order : this.#dealt, null);
  }

  get #dealt(): string[] {
    return this.#play.view.market.flatMap(({ room, priced }) => (room && !priced ? [room] : []));
  }

  get #current() {
    const made = this.#made;
    const same = made?.round === this.#play.view.round && made.order.length === this.#dealt.length;
    return this.active && same ? made : null;
  }

  get #order(): string[] {
    return this.#current?.order ?? this.#dealt;
  }

  #set(order: string[], lifted: string | null): void {
    this.#play.notice = null;
    this.#made = { round: this.#play.view.round, order, lifted };
  }
}
