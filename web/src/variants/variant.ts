// A variant on its way to a table or a printer.

import { ApiError } from '$/api/client';
import type { Options } from '$/api/types';
import { download } from '$/browser/files';

export interface Variant {
  name: string;
  components: object;
  options?: Options;
}

export async function downloadPrintables(game: string, order: { players: number }) {
  const request = { method: 'POST', body: JSON.stringify(order) };
  const response = await fetch(`/api/v1/games/${game}/printables`, request).catch((cause) => {
    throw new ApiError(0, { error: 'offline', message: String(cause) });
  });
  if (!response.ok) throw new ApiError(response.status, await response.json());
  download(`${game}-${order.players}p.pdf`, await response.blob());
}

// Kept with the page's entry in the history, so that a reload keeps it and a later visit does not.
export const bringVariant = (variant: Variant | null) => history.replaceState({ variant }, '');
export const broughtVariant = (): Variant | null => history.state?.variant ?? null;
