// The player that this browser is, if any. Their token is in a cookie that the page cannot read.

import { deviceLabel } from '$/browser/device';
import { onStored, store } from '$/browser/storage';
import { api } from './client';
import type { Me, Session } from './schema';
import { dropAllTokens, keepToken } from './tokens';

export const session = $state<Session & { loaded: boolean }>({
  player: null,
  sign_up: 'open',
  loaded: false,
});

let loading: Promise<void> | null = null;

/** Resolves once `session` is known. */
export const sessionLoaded = () => loading ?? reloadSession();

export function reloadSession(): Promise<void> {
  const asked: Promise<void> = api<Session>('/session').then(
    (answer) =>
      loading === asked ? void Object.assign(session, answer, { loaded: true }) : loading!,
    (error) => {
      if (loading === asked) loading = null;
      throw error;
    },
  );
  return (loading = asked);
}

/** Keeps this tab the same player as the others. */
export function followSession(): void {
  const reload = () => void reloadSession().catch(() => {});
  onStored('session', reload);
  reload();
}

/** After this tab has signed in or out, or changed its player. */
export async function sessionChanged(): Promise<void> {
  store('session', { at: Date.now() });
  await reloadSession();
}

export async function signedOut(): Promise<void> {
  dropAllTokens();
  await sessionChanged();
}

/** Makes a visitor a guest. Null if sign-up is closed, or the browser refuses the cookie. */
export async function ensurePlayer(invitation?: string): Promise<Me | null> {
  await reloadSession();
  if (!session.player && (invitation || session.sign_up === 'open')) {
    await api('/players', { device: deviceLabel(), invitation });
    await sessionChanged();
  }
  return session.player;
}

/** Makes a table or takes a seat, as a player if that can be and else by the seat's own token. */
export async function sitDown<T extends { id: string; token: string | null }>(
  request: () => Promise<T>,
  keep = keepToken,
): Promise<T> {
  const player = await ensurePlayer().catch(() => session.player);
  const answer = await request();
  // A player keeps no seat's token, so that signing a device out takes all its seats.
  if (!player && answer.token) keep(answer.id, answer.token);
  return answer;
}
