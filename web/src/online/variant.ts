// A variant on its way to a table or a printer.

import { api, ApiError } from '$/api';
import type { Options } from '$/table/types';
import { download } from '$/ui/download';

/** A little over what the server reads, so that it can refuse a huge file without being sent it. */
const MOST_SENT = 300 * 1024;

export interface Variant {
  name: string;
  components: object;
  options?: Options;
}

/** The server reads the file, since the client holds no rules. */
export async function readVariant(game: string, file: File): Promise<Variant> {
  const bytes = new Uint8Array(await file.slice(0, MOST_SENT).arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const components = await api<object>(`/games/${game}/upload`, { name: file.name, content });
  return { name: file.name, components };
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
export const bringVariant = (variant: Variant) => history.replaceState({ variant }, '');
export const broughtVariant = (): Variant | null => history.state?.variant ?? null;
