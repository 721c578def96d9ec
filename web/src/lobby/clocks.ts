import { t } from '$/i18n/index.svelte';

const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** The turn clocks on offer, in seconds. */
export const CLOCKS = [null, 30, 60, 180, 600, UNITS.days, 3 * UNITS.days];

export function clockName(seconds: number | null): string {
  if (seconds === null) return t('clock.none');
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? [];
  return t(`clock.${unit ?? 'seconds'}_a_turn`, { count: seconds / (size ?? 1) });
}
