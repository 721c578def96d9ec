// Cards' own pictures. The server stores each, and a card's `art` is then its id.

import { base64Of } from '$/browser/files';
import { upload } from './client';
import type { StoredPicture } from './schema';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** Any other `art` is the name of a file that the server has not been given. */
export const isStoredPicture = (art: string) => /^[0-9a-f]{32}\.webp$/.test(art);

export const pictureUrl = (art: string) => `/api/v1/pictures/${art}`;

export async function storePicture(file: File): Promise<string> {
  const body = { name: file.name, content: await base64Of(file) };
  return (await upload<StoredPicture>('/pictures', body)).art;
}
