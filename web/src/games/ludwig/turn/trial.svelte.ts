import { untrack } from 'svelte';
import { ask, explain } from '$/api/client';
import type { LudwigPlay } from '../model/play';
import { HALLWAY, STAIRS, type TileSet } from '../model/tiles';
import type { Move, Face, PlaceMove, PlacementsAnswer, BuyMove } from '../schema';
import { Ghost } from './ghost.svelte';

const placeText = ({ x, y, turns }: PlaceMove) => `place ${x},${y},${turns}`;

/** The tile that the player is trying in their castle. Nobody else sees it until it is bought. */
export class Trial {
  /** Undefined while its places are being fetched, and null if it has none. */
  ghost = $state.raw<Ghost | null | undefined>();

  readonly #play: LudwigPlay;
  #lifted = $state.raw<(Face & { built: number }) | null>(null);

  constructor(play: LudwigPlay, tileSet: TileSet) {
    this.#play = play;
    // Rivals' moves bring new views, but leave the ghost where it is.
    const key = $derived(this.piece && `${this.piece.tile} ${this.piece.down} ${this.#built}`);
    $effect.pre(() => {
      this.ghost = undefined;
      if (!key) return;
      let current = true;
      const piece = untrack(() => this.piece!);
      untrack(() => this.#placements(piece)).then(
        (placements) => {
          if (!current) return;
          this.ghost = placements.length ? new Ghost(tileSet.tile(piece.tile), placements) : null;
        },
        (error) => {
          if (!current) return;
          this.drop();
          play.notice = explain(error, play.source.game);
        },
      );
      return () => (current = false);
    });
    // A hint's place may wait for confirmation. The ghost shows it, and moving the ghost drops it.
    const hinted = $derived(
      this.ghost?.placements.find((p) => placeText(p) === play.pending?.text),
    );
    $effect(() => {
      if (hinted) untrack(() => this.ghost?.moveTo(hinted));
    });
    $effect(() => {
      const at = this.ghost?.at;
      untrack(() => hinted && at !== hinted && play.back());
    });
  }

  get piece(): Face | null {
    const { view, outcome, needsConfirming, pending } = this.#play;
    if (this.paid) return view.placing;
    // No tile lies on the plan while Confirm would do something else.
    if (needsConfirming && pending?.kind !== 'place') return null;
    const lifted = this.#lifted;
    if (!lifted || lifted.built !== this.#built || outcome) return null;
    const onOffer = [HALLWAY, STAIRS, ...view.market.map(({ room }) => room)];
    return onOffer.includes(lifted.tile) ? lifted : null;
  }

  /** Whether the tile is bought already, so that only its place is left to choose. */
  get paid(): boolean {
    const { myTurn, view, seat } = this.#play;
    return myTurn && view.to_move === seat && view.phase === 'place';
  }

  /** The move that takes the tile, if the player may make it now. */
  get offer() {
    return this.#play.choices.find((move) => this.#takes(move));
  }

  get buildable(): boolean {
    return this.paid || this.offer !== undefined;
  }

  get refusal(): string | undefined {
    return this.#play.obstacles.find((move) => this.#takes(move))?.refusal;
  }

  /** Its purchase, whether or not the player can make it. */
  get purchase(): BuyMove | undefined {
    const moves: Move[] = [...this.#play.choices, ...this.#play.obstacles];
    return moves.find((move): move is BuyMove => move.kind === 'buy' && this.#takes(move));
  }

  /** Where a tutorial wants the ghost. */
  get wanted(): PlaceMove | undefined {
    const [first, second] = this.#play.suggested;
    const text = first === this.offer?.text ? second : first;
    return this.ghost?.placements.find((placement) => placeText(placement) === text);
  }

  /** Takes a tile in hand, in place of any move that waits for Confirm. */
  lift(tile: string, down = false): void {
    if (this.#play.needsConfirming) this.#play.back();
    this.#play.notice = null;
    this.#lifted = { tile, down, built: this.#built };
  }

  drop(): void {
    this.#lifted = null;
  }

  async build(): Promise<void> {
    if (!this.ghost) return;
    const moves = [...(this.offer ? [this.offer.text] : []), placeText(this.ghost.at)];
    const taken = await this.#play.choose(moves, { confirmed: true });
    // While the turn is still a draft, Back brings the tile into hand again.
    if (taken && !this.#play.draft.length) this.drop();
  }

  /** The tiles in the castle. A trial ends when that changes. */
  get #built(): number {
    const { seat, view } = this.#play;
    return seat === null ? 0 : view.seats[seat].castle.tiles.length;
  }

  #takes(move: Move): boolean {
    const taking = move.kind === 'buy' || move.kind === 'free';
    return taking && move.tile === this.piece?.tile && move.down === this.piece?.down;
  }

  async #placements({ tile, down }: Face): Promise<PlaceMove[]> {
    const play = this.#play;
    const choices: Move[] | undefined = this.paid
      ? play.choices
      : this.offer && (await play.peek([this.offer.text])).choices;
    if (choices) return choices.filter((move) => move.kind === 'place');
    const tiles = play.view.seats[play.seat!].castle.tiles.map(({ name, x, y, turns, down }) => ({
      name,
      x,
      y,
      turns,
      down,
    }));
    const question = { tiles, tile, down };
    const answer = await ask<PlacementsAnswer>(
      play.source.game,
      'placements',
      question,
      play.components,
    );
    return answer.placements;
  }
}
