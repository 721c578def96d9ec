// The sheet's words: what to count, what is still to enter, and what looks wrong.

import { has, list, t } from '$/i18n/index.svelte';
import type { Components, SheetCount, SheetWarning } from '../../schema';
import { bonusCard, isType, marks, measured, tileName } from '../../words/names';
import type { Sheet } from './sheet.svelte';

type Counted = Pick<SheetCount, 'measure' | 'of'>;

export const countName = (counted: Counted) => measured({ id: '', ...counted });

export const favorOf = (id: string, { favors }: Components) =>
  favors.find((each) => each.id === id)!;

export const favorName = (id: string, components: Components) =>
  t('ludwig.favor.most', { what: measured(favorOf(id, components)) });

export function guidance({ measure, of }: Counted, { sizes }: Components): string {
  if (measure !== 'tiles' && measure !== 'square_feet')
    return t(`ludwig.sheet.how.${measure}`, { count: sizes.length });
  const fitting = sizes.filter(({ large, form }) => [large ? 'large' : 'small', form].includes(of));
  const own = `ludwig.sheet.how.${of}`;
  const which = fitting.length
    ? t('ludwig.sheet.how.sizes', { sizes: list(fitting.map((each) => marks(each.square_feet))) })
    : t(has(own) ? own : isType(of) ? 'ludwig.sheet.how.type' : 'ludwig.sheet.how.size');
  return measure === 'tiles' ? which : t('ludwig.sheet.how.square_feet', { which });
}

/** A key of a part, or of its counts. */
export function fieldName(field: string): string {
  const key = field.replace('counts/', '');
  if (has(`ludwig.sheet.field.${key}`)) return t(`ludwig.sheet.field.${key}`);
  const [measure, of = 'all'] = key.split(':');
  return countName({ measure: measure as Counted['measure'], of });
}

/** A field's value, in a few words. */
export function valueText(field: string, value: unknown, components: Components): string {
  if (value === null) return t('ludwig.sheet.blank');
  if (typeof value === 'number') return marks(value);
  if (typeof value === 'boolean') return t(`ludwig.sheet.way.${value ? 'laid_out' : 'quick'}`);
  if (!Array.isArray(value)) return value as string;
  if (field === 'tiles') return t('ludwig.sheet.tile_count', { count: value.length });
  if (field === 'favors') return list(value.map((id) => favorName(id, components)));
  if (field === 'bonus_cards') return list(value.map((id) => bonusCard(id, components).title));
  return list(value.map((of) => countName({ measure: 'tiles', of })));
}

export function warningText(
  { kind, seats, names }: SheetWarning,
  sheet: Sheet,
  components: Components,
): string {
  const nameOf = {
    card_twice: (id: string) => bonusCard(id, components).title,
    favor_pair: (id: string) => favorName(id, components),
  }[kind as string];
  return t(`ludwig.sheet.warning.${kind}`, {
    who: list(seats.map((seat) => sheet.name(seat))),
    what: list(names.map((name) => (nameOf ?? tileName)(name))),
    count: sheet.score.favors_dealt,
    money: sheet.score.seats[seats[0]]?.money,
  });
}
