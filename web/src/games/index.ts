// The registry. A game is a folder here with an index.ts, and it loads only when it is opened.

import type { Component } from 'svelte';
import { loadMessages } from '$/i18n/index.svelte';
import type { GameModule, LabBuilder, LabPicture, PortraitProps } from '$/table/game-module';

export const GAMES = ['ascension', 'ludwig', 'arkadia'];

/** How many games the Lab page suggests: a report on them should take a few minutes at most. */
export const PLAYTEST_GAMES: Record<string, number> = {
  ascension: 1000,
  ludwig: 100,
  arkadia: 100,
};

/** Pages made for one game: their path, and their file in the game's folder. */
export const GAME_PAGES = [{ path: '/scorer', game: 'ludwig', file: 'scorer/Scorer.svelte' }];

const modules = import.meta.glob<GameModule>('./*/index.ts', { import: 'default' });
/** A page is given the parts of its path after the first. */
const pages = import.meta.glob<Component<{ parts: string[] }>>('./*/scorer/Scorer.svelte', {
  import: 'default',
});
const pictures = import.meta.glob<LabPicture>('./*/lab/Picture.svelte', { import: 'default' });
const portraits = import.meta.glob<Component<PortraitProps>>('./*/daily/Portrait.svelte', {
  import: 'default',
});
const builders = import.meta.glob<LabBuilder>('./*/lab/builder.ts', { import: 'default' });
const covers = import.meta.glob<string>('$assets/art/*/cover.svg', {
  import: 'default',
  eager: true,
});

export async function loadGame(game: string): Promise<GameModule> {
  const [module] = await Promise.all([modules[`./${game}/index.ts`](), loadMessages(game)]);
  return module;
}

export async function loadGamePage({ game, file }: (typeof GAME_PAGES)[number]) {
  const [page] = await Promise.all([pages[`./${game}/${file}`](), loadMessages(game)]);
  return page;
}

export const loadLabPicture = (game: string) => pictures[`./${game}/lab/Picture.svelte`]();

export async function loadPortrait(game: string) {
  const load = portraits[`./${game}/daily/Portrait.svelte`];
  return (await Promise.all([load(), loadMessages(game)]))[0];
}

export const loadLabBuilder = async (game: string): Promise<LabBuilder | undefined> =>
  builders[`./${game}/lab/builder.ts`]?.();

export const coverOf = (game: string) =>
  Object.entries(covers).find(([path]) => path.endsWith(`/${game}/cover.svg`))?.[1];
