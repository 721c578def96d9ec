import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';

export const decimal = (value: number) =>
  value.toLocaleString(settings.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const percent = (share: number) =>
  share.toLocaleString(settings.language, { style: 'percent' });

export const duration = (seconds: number) =>
  seconds < 100
    ? t('people.seconds', { count: Math.round(seconds) })
    : t('people.minutes', { count: Math.round(seconds / 60) });

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
