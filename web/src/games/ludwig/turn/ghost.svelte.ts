import { along, bounds, distance, doorPoint, least, middle } from '../model/geometry';
import type { Point, TilePosition, Tile } from '../model/tiles';
import type { PlaceMove } from '../schema';

const joinsOf = (placement: PlaceMove) => placement.joins.map((join) => doorPoint(...join));
const joinsAt = (placement: PlaceMove, door: Point) =>
  joinsOf(placement).some((join) => distance(join, door) === 0);

/** A tile that is not yet built, moving among the legal places that the engine listed. */
export class Ghost {
  readonly tile: Tile;
  /** Best first. */
  readonly placements: PlaceMove[];
  /** The castle's doors at which it fits. */
  readonly doors: Point[];
  at: PlaceMove;
  /** The door that it turns about. */
  door: Point;

  /** There must be at least one placement. */
  constructor(tile: Tile, placements: PlaceMove[]) {
    this.tile = tile;
    this.placements = placements.toSorted(
      (a, b) =>
        b.points - a.points ||
        b.completes.length - a.completes.length ||
        a.blocks.length - b.blocks.length,
    );
    this.doors = placements
      .flatMap(joinsOf)
      .filter((door, index, all) => all.findIndex((each) => distance(each, door) === 0) === index);
    this.at = $state.raw(this.placements[0]);
    this.door = $state.raw(joinsOf(this.placements[0])[0]);
  }

  get number(): number {
    return this.placements.indexOf(this.at) + 1;
  }

  get centre(): Point {
    return this.#centre(this.at);
  }

  fits(door: Point): boolean {
    return this.doors.some((each) => distance(each, door) === 0);
  }

  find({ x, y, turns }: TilePosition): PlaceMove | undefined {
    return this.placements.find((p) => p.x === x && p.y === y && p.same_turns.includes(turns));
  }

  moveTo(placement: PlaceMove | undefined): void {
    if (!placement) return;
    this.at = placement;
    if (!joinsAt(placement, this.door)) this.door = joinsOf(placement)[0];
  }

  step(by: number): void {
    this.moveTo(this.placements.at((this.number - 1 + by) % this.placements.length));
  }

  /** Goes to its best place at a door, or turns if it is there already. */
  snap(door: Point): void {
    const there = joinsAt(this.at, door);
    this.door = door;
    if (there) this.#turnAtDoor();
    else this.moveTo(this.placements.find((placement) => joinsAt(placement, door)));
  }

  /** Takes its next way of joining the same door, or else the nearest place in another turn. */
  turn(): void {
    if (this.#turnAtDoor()) return;
    const turned = this.placements.filter(({ turns }) => turns !== this.at.turns);
    this.moveTo(least(turned, (placement) => distance(this.#centre(placement), this.centre)));
  }

  nudge(arrow: Point): void {
    const cost = (placement: PlaceMove) =>
      along(this.centre, this.#centre(placement), arrow) + this.#turning(placement);
    this.moveTo(least(this.placements, cost));
  }

  dragTo(point: Point): void {
    const cost = (placement: PlaceMove) =>
      distance(this.#centre(placement), point) + this.#turning(placement);
    this.moveTo(least(this.placements, cost));
  }

  #turnAtDoor(): boolean {
    const here = this.placements
      .filter((placement) => joinsAt(placement, this.door))
      .sort((a, b) => a.turns - b.turns || a.x - b.x || a.y - b.y);
    this.moveTo(here[(here.indexOf(this.at) + 1) % here.length]);
    return here.length > 1;
  }

  /** It keeps its turn unless another is clearly nearer. */
  #turning({ turns }: PlaceMove): number {
    return turns === this.at.turns ? 0 : 0.8;
  }

  #centre(placement: PlaceMove): Point {
    return middle(bounds(this.tile.form, placement));
  }
}
