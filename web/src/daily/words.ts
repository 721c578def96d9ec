import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';

/** A day is UTC's, so it has one name wherever it is read. */
export const dayName = (day: string, dateStyle: 'full' | 'long' | 'medium' = 'full') =>
  new Date(day).toLocaleDateString(settings.language, { dateStyle, timeZone: 'UTC' });

export function duration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return t('daily.duration', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function againstPar(score: number, par: number): string {
  const side = score > par ? 'above' : score < par ? 'below' : 'level';
  return t(`daily.par.${side}`, { points: Math.abs(score - par) });
}
