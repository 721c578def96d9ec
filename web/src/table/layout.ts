import { MediaQuery } from 'svelte/reactivity';

/** Whether there is room for the log beside the table. */
export const isWide = new MediaQuery('min-width: 1200px');
