import type { Rivalry } from '$/api/schema';
import { t } from '$/i18n/index.svelte';
import { botName } from '$/table/names';

export const playerName = ({ name }: { name: string | null }) => name ?? t('profile.guest');

export const rivalName = (rival: Rivalry) => (rival.bot ? botName(rival.bot) : playerName(rival));

/** What the `rival` filter knows them by. */
export const rivalKey = ({ id, bot }: Rivalry) => id ?? bot ?? '';
