import { api } from '$/api/client';
import { store, stored } from '$/browser/storage';

/** What makes this browser the owner of its variants and playtests, on a lab open to everyone. */
export function ownerToken(): string {
  const { token } = stored('lab', { token: '' });
  if (token) return token;
  // `randomUUID` is missing on plain HTTP, which a home network is.
  store('lab', { token: crypto.getRandomValues(new Uint32Array(6)).join('-') });
  return ownerToken();
}

export const askLab = <T>(path: string, body?: object) => api<T>(`/lab${path}`, body, ownerToken());
