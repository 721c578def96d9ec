import { usingTouch } from '$/ui/input';
import {
  among,
  centre,
  distance,
  least,
  onward,
  same,
  shift,
  squareAt,
  squareName,
  squaresOf,
} from '../model/geometry';
import type { ArkadiaPlay, Family, Figure, Offer } from '../model/play';
import type { Card, Move, Obstacle, Square } from '../schema';

export type Tool = 'tile' | 'castle' | Figure;
type Placing = Offer<'lay' | 'castle' | Figure>;
type Matcher<K> = (obstacle: Obstacle & { kind: K }) => boolean;

/** Somewhere that the thing in hand could go. */
export interface Place {
  at: Square;
  cells: Square[];
  centre: Square;
  legal: boolean;
  /** The move, with what it would bring about. A tile's arrives a moment after its place. */
  offer?: Placing;
}

/** How far, in squares, a mouse pulls its ghost to a legal place. Fingers and keys always snap. */
const MOUSE_REACH = 1.6;

export const sameCard = (a: Card, b: Card) => a.building === b.building && a.family === b.family;

/** What the player has in hand and where they are pointing it: the part of a turn before a move. */
export class Turn {
  /** The lifted card's place in the hand. It outlasts laying, so that Back returns the ghost. */
  slot = $state<number | null>(null);
  point = $state.raw<Square | null>(null);
  byMouse = $state(false);
  /** The middle of the board's close-up, while there is one. */
  zoom = $state.raw<Square | null>(null);
  #orientation = $state(0);
  #figure = $state<Figure | null>(null);
  #family = $state<Family | null>(null);
  #lays = $state.raw<Record<string, Offer[]>>({});
  /** The tile's place as it was chosen. It is settled only once a card has been drawn. */
  #laid = $state.raw<Placing>();
  #asked: Record<string, Promise<Offer[]>> = {};

  constructor(readonly play: ArkadiaPlay) {}

  /** Whether there is a decision to make now. */
  get deciding(): boolean {
    return this.play.myTurn && !this.play.needsConfirming;
  }

  get screen() {
    const { seat, view } = this.play;
    return seat === null ? null : view.players[seat].screen;
  }

  offers<K extends Move['kind']>(kind: K): Offer<K>[] {
    return this.play.choices.filter((choice): choice is Offer<K> => choice.kind === kind);
  }

  offerOf(card: Card) {
    return this.offers('card').find((offer) => sameCard(offer.card, card));
  }

  /** The tile in hand, and the moves that lead up to laying it. */
  readonly tile = $derived.by(() => {
    const { tile } = this.play.view;
    const card = this.slot === null ? undefined : this.screen?.cards?.[this.slot];
    const offer = card && this.offerOf(card);
    const held = tile ?? offer;
    if (!held || !this.deciding) return null;
    const fixed = tile?.orientation ?? null;
    const { orientations } = held;
    const orientation = orientations[fixed ?? this.#orientation];
    const lead = [...(offer ? [offer.text] : []), ...(fixed === null ? [orientation.move] : [])];
    return { card: held.card, orientations, orientation, lead };
  });

  readonly tool = $derived.by((): Tool | null => {
    const { phase } = this.play.view;
    if (!this.deciding) return null;
    if (this.tile) return 'tile';
    if (phase === 'castle') return 'castle';
    const open = this.figures;
    if (this.#figure && open.includes(this.#figure)) return this.#figure;
    return phase === 'deploy' ? (open[0] ?? null) : null;
  });

  /** The kinds of worker that can be placed now. */
  get figures(): Figure[] {
    return (['worker', 'neutral'] as const).filter((figure) => this.offers(figure).length);
  }

  /** The castle piece in hand: until one is picked, that of the family with most seals held. */
  readonly family = $derived.by(() => {
    const open = this.offers('castle').map(({ family }) => family);
    if (this.#family && open.includes(this.#family)) return this.#family;
    return least(open, (family) => -(this.screen?.seals[family] ?? 0)) ?? null;
  });

  readonly places = $derived.by((): Place[] => {
    const { tile, tool } = this;
    if (tile) {
      const lays = (this.#lays[`${tile.lead}`] ?? []) as Offer<'lay'>[];
      const offerAt = (at: Square) => lays.find((lay) => same(lay.at, at));
      return tile.orientation.squares.map((at) => this.#place(at, true, offerAt(at)));
    }
    if (!tool || tool === 'tile') return [];
    return (this.offers(tool) as Placing[])
      .filter((offer) => offer.kind !== 'castle' || offer.family === this.family)
      .map((offer) => this.#place(offer.at, true, offer));
  });

  /** Where the ghost stands. */
  readonly aim = $derived.by(() => (this.point && this.tool ? this.placeFor(this.point) : null));

  /** What would be finished if the turn's action ended with the ghost, or else as it stands. */
  readonly settlement = $derived.by(() => {
    const soFar = this.deciding ? this.offers('done')[0] : undefined;
    const offer = this.play.view.phase === 'draw' ? this.#laid : (this.aim?.offer ?? soFar);
    return offer && offer.kind !== 'castle' ? offer : null;
  });

  placeFor(point: Square): Place {
    const nearest = least(this.places, (place) => distance(place.centre, point));
    if (nearest && (!this.byMouse || distance(nearest.centre, point) <= MOUSE_REACH))
      return nearest;
    const { cells, centre } = this.#place([0, 0], false);
    const { width, height } = this.play.view.board;
    const along = (axis: 0 | 1, size: number) => {
      const room = size - 1 - Math.max(...cells.map((cell) => cell[axis]));
      return Math.max(0, Math.min(room, Math.round(point[axis] - centre[axis])));
    };
    return this.#place([along(0, width), along(1, height)], false);
  }

  get lot(): Square[] {
    const { at, width, height } = this.play.view.board.lot;
    return squaresOf({ x: at[0], y: at[1], w: width, h: height });
  }

  /** Whether Back should put down what is in hand, or clear a tapped worker out of Done's way. */
  get holding(): boolean {
    const { phase } = this.play.view;
    if (phase === 'deploy') return this.aim !== null && usingTouch();
    return phase === 'action' && this.tool !== null;
  }

  drop(): void {
    this.slot = this.#figure = this.#family = this.point = null;
  }

  /** Forgets everything, for a new turn or a hint. */
  reset(): void {
    this.drop();
    this.zoom = null;
    this.#orientation = 0;
    this.#laid = undefined;
    this.#lays = {};
    this.#asked = {};
  }

  pickCard(slot: number): void {
    const card = this.screen?.cards?.[slot];
    if (!card || !this.deciding) return;
    const offer = this.offerOf(card);
    if (!offer) return this.refuse('card', (obstacle) => sameCard(obstacle.card, card));
    if (slot === this.slot) return this.drop();
    this.#orientation = offer.orientations.findIndex(({ squares }) => squares.length);
    this.slot = slot;
    this.#figure = null;
    this.#startAiming();
    void this.#askLays();
  }

  pickFigure(figure: Figure): void {
    if (!this.deciding) return;
    if (!this.offers(figure).length) return this.refuse(figure);
    this.slot = this.point = this.play.notice = null;
    this.#figure = figure;
  }

  pickFamily(family: Family): void {
    if (this.tool !== 'castle') return;
    this.play.notice = null;
    if (this.offers('castle').some((offer) => offer.family === family)) this.#family = family;
    else this.refuse('castle', (obstacle) => obstacle.family === family);
  }

  reorient(way: 'turned' | 'flipped'): void {
    if (!this.tile) return;
    this.#orientation = this.tile.orientation[way];
    this.#startAiming();
    if (this.tile.orientation.squares.length) void this.#askLays();
    else this.play.refuse('no_room');
  }

  /** With empty hands, a square that a worker could take stands for picking one up. */
  pickFigureFor(point: Square): void {
    const fits = (figure: Figure) =>
      among(
        this.offers(figure).map(({ at }) => at),
        squareAt(point),
      );
    const figure = this.figures.find(fits);
    if (figure && !this.tool) this.pickFigure(figure);
  }

  /** Moves the ghost to the next legal place that way, or with empty hands looks a square on. */
  step(direction: Square): void {
    const from = this.aim?.centre ?? this.point;
    const { width, height } = this.play.view.board;
    const stops = this.tool
      ? this.places.map((place) => place.centre)
      : shift(squaresOf({ x: 0, y: 0, w: width, h: height }), [0.5, 0.5]);
    this.byMouse = false;
    this.point = from ? (onward(stops, from, direction) ?? from) : centre(this.lot);
  }

  /** Makes the move that the ghost shows. For an illegal one the server gives the reason. */
  async place(): Promise<void> {
    const { aim, tile, tool, family, play } = this;
    if (!aim) return;
    if (tile) this.#laid = aim.offer;
    const name = squareName(aim.at);
    const piece = tool === 'castle' ? `castle ${family}` : tool;
    const made = await play.choose(tile ? [...tile.lead, `lay ${name}`] : `${piece} ${name}`);
    // Unlike a mouse, a finger is no longer pointing anywhere.
    if (made && !tile && usingTouch()) this.point = null;
  }

  refusal<K extends Obstacle['kind']>(kind: K, matches: Matcher<K> = () => true) {
    const alike = this.play.obstacles.filter(
      (it): it is Obstacle & { kind: K } => it.kind === kind,
    );
    return alike.find(matches)?.refusal;
  }

  refuse<K extends Obstacle['kind']>(kind: K, matches?: Matcher<K>): void {
    this.play.refuse(this.refusal(kind, matches) ?? 'wrong_phase');
  }

  #place(at: Square, legal: boolean, offer?: Placing): Place {
    const cells = this.tile ? shift(this.tile.orientation.cells, at) : [at];
    return { at, cells, centre: centre(cells), legal, offer };
  }

  #startAiming(): void {
    this.play.notice = null;
    if (this.point) return;
    this.byMouse = false;
    this.point = centre(this.lot);
  }

  async #askLays(): Promise<void> {
    if (!this.tile) return;
    const [asked, { lead }] = [this.#asked, this.tile];
    try {
      const lays = await (asked[`${lead}`] ??= this.play.peek(lead).then(({ choices }) => choices));
      if (asked === this.#asked) this.#lays = { ...this.#lays, [`${lead}`]: lays };
    } catch {
      // Only the preview is lost. Laying the tile asks again, and reports any fault.
      delete asked[`${lead}`];
    }
  }
}
