import { middle, type Rect } from '../model/geometry';
import type { Point } from '../model/tiles';

/** The cell at the middle of the sheet, and pixels a cell. */
export interface Viewpoint {
  x: number;
  y: number;
  scale: number;
}

const SCALES = { least: 3, most: 110, fitted: 46 };
const MARGIN = 0.6;

export class Camera {
  width = $state(0);
  height = $state(0);
  /** Where the player has put it; null while it follows the castle. */
  manual = $state.raw<Viewpoint | null>(null);

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
  }

  follow(): void {
    this.manual = null;
  }

  /** `head` is the pixels at the top that the title and buttons take. */
  fit(rect: Rect, head: number): Viewpoint {
    const [x, y] = middle(rect);
    const across = this.width / (rect.width + 2 * MARGIN);
    const down = (this.height - head) / (rect.height + 2 * MARGIN);
    const most = Math.min(SCALES.fitted, Math.max(26, this.height / 9));
    const scale = Math.max(SCALES.least, Math.min(across, down, most));
    return { x, y: y - head / 2 / scale, scale };
  }

  /** The place in the castle under a pixel of the sheet. */
  cell({ x, y, scale }: Viewpoint, [left, top]: Point): Point {
    return [x + (left - this.width / 2) / scale, y + (top - this.height / 2) / scale];
  }

  pan({ x, y, scale }: Viewpoint, [dx, dy]: Point): void {
    this.manual = { x: x - dx / scale, y: y - dy / scale, scale };
  }

  /** Zooms so that what is under the pixel `about` stays there. */
  zoom(from: Viewpoint, factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const scale = Math.max(SCALES.least, Math.min(SCALES.most, from.scale * factor));
    const [x, y] = this.cell(from, about);
    const kept = from.scale / scale;
    this.manual = { x: x + (from.x - x) * kept, y: y + (from.y - y) * kept, scale };
  }

  /** Brings something into view, if the player has moved away from it. */
  reveal(rect: Rect): void {
    if (!this.manual) return;
    const [left, top] = this.cell(this.manual, [0, 0]);
    const [right, bottom] = this.cell(this.manual, [this.width, this.height]);
    const [x, y] = middle(rect);
    if (x < left || x > right || y < top || y > bottom) this.manual = { ...this.manual, x, y };
  }
}
