import type { GameModule } from '$/table/game-module';
import type { LudwigPlay } from './model/play';
import type { Ludwig } from './schema';
import Table from './table/Table.svelte';
import { lesson } from './words/lesson';
import { logLine, sound } from './words/log';
import { reasons } from './words/reasons';

/** A solo game has neither Favors nor points for a later seat. */
function parts({ view, outcome }: LudwigPlay): string[] {
  const absent = [!view.favors.length && 'favors', view.seats.length === 1 && 'start'];
  return Object.keys(outcome!.parts[0]).filter((part) => !absent.includes(part));
}

const ludwig: GameModule<Ludwig> = { Table, logLine, reasons, sound, parts, lesson };

export default ludwig;
