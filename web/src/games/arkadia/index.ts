import type { GameModule } from '$/table/game-module';
import type { Sound } from '$/ui/sound';
import { lesson } from './words/lesson';
import { reasons } from './words/reasons';
import Table from './table/Table.svelte';
import type { Arkadia, Event } from './schema';
import { logLine } from './words/log';

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  build: 'build',
  castle: 'build',
  deploy: 'card',
  take: 'card',
  draw: 'card',
  finish: 'reward',
  sell: 'coins',
};

const arkadia: GameModule<Arkadia> = {
  Table,
  logLine,
  reasons,
  sound: (event) => SOUNDS[event.kind] ?? null,
  lesson,
};

export default arkadia;
