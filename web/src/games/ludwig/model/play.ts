import type { Play } from '$/table/play.svelte';
import type { Ludwig } from '../schema';

export type LudwigPlay = Play<Ludwig>;

/** Whether a tutorial's step is only to be read. A tap then explains a room, and lifts nothing. */
export const isReading = ({ source }: LudwigPlay) => source.script?.length === 0;
