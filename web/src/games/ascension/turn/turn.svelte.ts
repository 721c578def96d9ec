import { cardOf } from '../model/cards';
import { samePlace, type AscensionPlay, type Offer } from '../model/play';
import type { Place, Task, View } from '../schema';

/** The steps at which a card of the hand is played. */
const PLAYING: View['step'][] = ['play', 'react', 'build'];

const takesTarget = (offer: Offer) => offer.rival !== null || offer.kind === 'barricade';

/** Turns pointing at cards, structures and rivals into moves. */
export class Turn {
  /** A card stays lifted only while the position is the one in which it was picked. */
  #picked = $state.raw<{ card: string; view: View } | null>(null);
  readonly #game: () => AscensionPlay;

  constructor(game: () => AscensionPlay) {
    this.#game = game;
  }

  get play(): AscensionPlay {
    return this.#game();
  }

  /** What the player is asked now, if anything. */
  get step(): View['step'] {
    const { myTurn, view, seat } = this.play;
    return myTurn && view.to_move === seat ? view.step : null;
  }

  /** The card being carried out, whose step asks the present question. */
  get task(): Task | undefined {
    return this.play.view.tasks?.at(-1);
  }

  /** Whether the question is which card of the hand to play. */
  get isPlaying(): boolean {
    return PLAYING.includes(this.step);
  }

  /** The play of a designed card that has been lifted to be read, and needs no target. */
  get ready(): Offer | undefined {
    const { lifted, play } = this;
    if (!lifted || !this.isPlaying || play.pending || !cardOf(play, lifted).does) return undefined;
    return this.offersOf(lifted).find((offer) => !takesTarget(offer));
  }

  get lifted(): string | null {
    return this.#picked?.view === this.play.view ? this.#picked.card : null;
  }

  /** The moves that are made by pointing into the valley now. */
  get targets(): Offer[] {
    return this.play.choices.filter((offer) => takesTarget(offer) && this.#inHand(offer));
  }

  /** The move that a tutorial asks for next. */
  get suggested(): Offer | undefined {
    return this.play.choices.find(({ text }) => text === this.play.suggested[0]);
  }

  offersOf(card: string): Offer[] {
    if (!this.isPlaying && this.step !== 'discard') return [];
    return this.play.choices.filter((offer) => offer.card === card);
  }

  offerAt(place: Place): Offer | undefined {
    return this.targets.find((offer) => samePlace(offer.place, place));
  }

  offerOn(rival: number): Offer | undefined {
    return this.targets.find((offer) => offer.rival === rival && !offer.place);
  }

  refusalOf(card: string): string | undefined {
    if (!this.step || this.offersOf(card).length) return undefined;
    if (!this.isPlaying) return `must_${this.step}`;
    return this.play.obstacles.find((bar) => bar.card === card && bar.rival === null && !bar.place)
      ?.refusal;
  }

  refusalAt(place: Place): string | undefined {
    return this.play.obstacles.find((bar) => samePlace(bar.place, place) && this.#inHand(bar))
      ?.refusal;
  }

  refusalOn(rival: number): string | undefined {
    return this.play.obstacles.find((bar) => bar.rival === rival && !bar.place && this.#inHand(bar))
      ?.refusal;
  }

  /** Lifts a card, to read it or to play it. Picking it again plays it, or puts it down. */
  async pick(card: string): Promise<void> {
    const { play } = this;
    if (play.busy) return;
    const offers = this.offersOf(card);
    if (this.step === 'discard') {
      await play.choose(offers[0].text);
      if (play.pending?.card === card) this.#picked = { card, view: play.view };
      return;
    }
    const again = this.lifted === card;
    if (again && this.ready) return this.take(this.ready);
    if (again && offers.length === 1 && play.pending?.text === offers[0].text) {
      return play.confirm();
    }
    this.drop();
    if (again) return;
    this.#picked = { card, view: play.view };
    const refusal = this.refusalOf(card);
    if (refusal) play.refuse(refusal);
    // A sole target is no choice, but a hit that lands unconfirmed must be aimed on purpose.
    else if (
      offers.length === 1 &&
      (offers[0].reveals || !(takesTarget(offers[0]) || this.ready))
    ) {
      await this.take(offers[0]);
    }
  }

  async take(offer: Offer): Promise<void> {
    const { play } = this;
    const isReady = offer.text === this.ready?.text && !offer.reveals;
    const confirmed = isReady || ['pass', 'look', 'decline'].includes(offer.kind);
    if (!(await play.choose(offer.text, { confirmed }))) return;
    if (play.pending) return;
    this.#picked = null;
    const [only, ...others] = play.choices;
    if (this.step === 'aim' && only.reveals && !others.length) await play.choose(only.text);
  }

  /** Puts the lifted card back, with any play of it that was waiting. */
  drop(): void {
    if (this.isPlaying && this.play.pending) this.play.back();
    this.play.notice = null;
    this.lower();
  }

  lower(): void {
    this.#picked = null;
  }

  /** Whether a move or an obstacle belongs to what the player is pointing with. */
  #inHand({ card }: { card: string | null }): boolean {
    return this.step === 'play' ? card !== null && card === this.lifted : this.step !== null;
  }
}
