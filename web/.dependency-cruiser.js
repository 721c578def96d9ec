// Imports point down these lists. Folders on one line do not import each other.
// Svelte files are compiled first, so there an `import type` goes unseen.
const LAYERS = [
  'app',
  'pages',
  'live|lab|account|profile|tournaments',
  'lobby|coach|daily|playtest',
  'variants|replay|tutorial|site',
  'games',
  'table',
  'ui',
  'api',
  'i18n',
  'browser|styles',
];
const GAME_LAYERS = [
  'index.ts',
  'daily',
  'lab|scorer',
  'table',
  'board',
  'turn',
  'art',
  'words',
  'model',
  'schema.d.ts',
];

/** The rules for the folders in `root`. */
function layered(root, layers) {
  const among = (names) => `${root}(?:${names.join('|')})(?:/|$)`;
  const upward = layers.flatMap((layer, index) =>
    layer.split('|').map((name) => ({
      name: 'imports-point-down',
      from: { path: among([name]) },
      to: { path: among(layers.slice(0, index + 1)), pathNot: among([name]) },
    })),
  );
  return [...upward, { name: 'in-a-layer', from: {}, to: { path: root, pathNot: among(layers) } }];
}

const rules = [
  { name: 'no-circle', from: {}, to: { circular: true } },
  ...layered('^src/', LAYERS),
  ...layered('^src/games/[^/]+/', GAME_LAYERS),
  {
    name: 'games-keep-apart',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'games-through-the-registry',
    from: { pathNot: '^src/games/' },
    to: { path: '^src/games/[^/]+/' },
  },
  // An import that is not followed would escape every rule.
  { name: 'resolved', from: {}, to: { couldNotResolve: true, path: '^([.]|[$]/)' } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: ['node_modules'],
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
