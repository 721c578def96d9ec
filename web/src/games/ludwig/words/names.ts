// Names and explanations of tiles, cards and Favors, in the player's language.

import { settings } from '$/browser/settings.svelte';
import { has, list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import {
  FOYER,
  HALLWAY,
  ROOM_TYPES,
  STAIRS,
  type Measure,
  type RoomType,
  type Tile,
} from '../model/tiles';
import type { BuiltTile, Components, View } from '../schema';

/** How many rounds ahead players are told that the game will end unless somebody buys. */
const IDLE_WARNING = 2;

export const slug = (name: string) => name.toLowerCase().replaceAll("'", '').replaceAll(' ', '_');
export const marks = (amount: number) => amount.toLocaleString(settings.language);
/** Such as "23k", for a narrow place. */
export const shortMarks = (amount: number) => (amount ? `${marks(amount / 1000)}k` : '0');
export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);
export const typeName = (type: RoomType) => t(`ludwig.type.${type}`);
export const isType = (of: string): of is RoomType => ROOM_TYPES.some((type) => type === of);

/** A room that a variant adds keeps its own name. */
export function tileName(name: string, down = false): string {
  const key = down ? 'ludwig.room.dark_hallway' : `ludwig.room.${slug(name)}`;
  return has(key) ? t(key) : name;
}

export function effectText({ effect }: Tile): string | null {
  if (!effect) return null;
  const types = new Intl.ListFormat(settings.language, { type: 'disjunction' }).format(
    effect.types.map(typeName),
  );
  return t(`ludwig.effect.${effect.kind}`, { points: signed(effect.points), types });
}

export function rewardText(type: RoomType, { rewards }: Components): string {
  return t(`ludwig.reward.${type}`, rewards);
}

export function tileFacts({ type, form, points }: Tile): string {
  return t('ludwig.tile.facts', { type: typeName(type), size: form.square_feet, points });
}

export function tileTip(
  tile: Tile,
  components: Components,
  down = false,
): Tip & { text: string[] } {
  const corridor = [FOYER, HALLWAY, STAIRS].includes(tile.name);
  const text = [
    tileFacts(tile),
    effectText(tile),
    corridor && t(`ludwig.about.${slug(tile.name)}`),
    tile.type === 'downstairs' && t('ludwig.about.downstairs'),
    tile.fence.length > 0 && t('ludwig.about.fence'),
    t('ludwig.tile.reward', { reward: rewardText(tile.type, components) }),
  ];
  return {
    title: tileName(tile.name, down),
    text: text.filter((line) => typeof line === 'string'),
  };
}

/** How a built tile stands: its score, and which tiles it is joined to or only next to. */
export function standing(built: BuiltTile, castle: BuiltTile[]): string[] {
  const names = (indexes: number[]) => list(indexes.map((index) => tileName(castle[index].name)));
  const beside = built.adjacent.filter((index) => !built.joined.includes(index));
  const state = built.complete ? 'complete' : built.doors.includes('blocked') ? 'blocked' : 'open';
  const doors = built.doors.filter((door) => door !== 'joined').length;
  return [
    t(`ludwig.tile.${state}`, { score: built.score, doors }),
    ...(built.joined.length ? [t('ludwig.tile.joined', { names: names(built.joined) })] : []),
    ...(beside.length ? [t('ludwig.tile.adjacent', { names: names(beside) })] : []),
  ];
}

/** What a tile costs; and if it is the player's turn to buy, what that leaves them. */
export function termsText(terms: { price: number; coins: number; money_after?: number }): string {
  const { price, coins, money_after: left } = terms;
  const costs = t('ludwig.ghost.price', { price, coins });
  if (left === undefined) return costs;
  return t(left < 0 ? 'ludwig.ghost.short' : 'ludwig.ghost.leaves', {
    costs,
    money: Math.abs(left),
  });
}

/** The warning that the game is about to end, if it is. */
export function endWarning({ phase, last_round, idle_left }: View) {
  if (phase === 'over') return null;
  if (last_round) return { short: t('ludwig.last_round'), full: t('ludwig.last_round') };
  if (!idle_left || idle_left > IDLE_WARNING) return null;
  const count = idle_left;
  return { short: t('ludwig.idle.short', { count }), full: t('ludwig.idle.full', { count }) };
}

/** What a Favor or Bonus card counts, such as "round rooms". */
export function measured({ measure, of }: Measure): string {
  if (measure !== 'tiles' && measure !== 'square_feet') return t(`ludwig.measure.${measure}`);
  let what: string;
  if (isType(of)) what = t('ludwig.of.type', { type: typeName(of) });
  else what = has(`ludwig.of.${of}`) ? t(`ludwig.of.${of}`) : t('ludwig.of.size', { size: of });
  return measure === 'tiles' ? what : t('ludwig.measure.square_feet', { what });
}

export function bonusCard(id: string, components: Components) {
  const card = components.bonus_cards.find((each) => each.id === id)!;
  const whole = card.measure === 'all_sizes' || card.measure === 'all_types';
  const { points, per } = card;
  return {
    card,
    title: measured(card),
    pays: whole ? t('ludwig.bonus.once', { points }) : t('ludwig.bonus.each', { points, per }),
  };
}
