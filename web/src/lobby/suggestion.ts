import { session } from '$/api/session.svelte';

/** The bot nearest the player's rating. Someone who has yet to sit down gets the gentlest. */
export const suggestedBot = (game: string) => session.player?.suggested[game] ?? 'easy';
