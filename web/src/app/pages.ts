import type { Component } from 'svelte';
import { sessionLoaded } from '$/api/session.svelte';
import { loadMessages } from '$/i18n/index.svelte';

/** A page is given the parts of its path after the first. */
type Page = Promise<{ default: Component<{ parts: string[] }> | Component }>;

/** The club's pages by the first part of their path, each with the catalogues that it needs. */
const CLUB_PAGES: Record<string, [() => Page, ...string[]]> = {
  account: [() => import('$/pages/Account.svelte'), 'account'],
  welcome: [() => import('$/pages/Welcome.svelte'), 'account'],
  daily: [() => import('$/pages/Daily.svelte'), 'daily'],
  lobby: [() => import('$/pages/Lobby.svelte')],
  tournaments: [() => import('$/pages/Tournaments.svelte'), 'tournaments'],
  playtests: [() => import('$/pages/Playtests.svelte'), 'playtest', 'variant'],
  players: [() => import('$/pages/Profile.svelte'), 'profile'],
  leaderboards: [() => import('$/pages/Leaderboards.svelte'), 'profile'],
};

export const isClubPage = (name: string) => Object.hasOwn(CLUB_PAGES, name);

export async function loadClubPage(name: string) {
  const [load, ...catalogues] = CLUB_PAGES[name];
  const [page] = await Promise.all([load(), loadMessages(...catalogues), sessionLoaded()]);
  return page.default as Component<{ parts: string[] }>;
}
