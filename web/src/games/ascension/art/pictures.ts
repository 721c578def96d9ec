const pictures = import.meta.glob<string>('$assets/art/ascension/**/*.svg', {
  import: 'default',
  eager: true,
});
const byName = Object.fromEntries(
  Object.entries(pictures).map(([path, url]) => [path.split('/ascension/').at(-1), url]),
);

/** The address of a file in the game's art folder. */
export const art = (name: string): string => byName[`${name}.svg`];
