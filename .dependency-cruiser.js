// Which module may import which. Type imports count too.
import { ENTRIES } from './scripts/package/entries.js';

/** Each may import only the ones before it. */
const LAYERS = [
  'util',
  'engine',
  'solver',
  'lessons',
  'attributes',
  'text',
  'game',
  'storage',
  'session',
  'platform',
  'ui',
  'elements',
];

/** The directories of src that each directory may import, besides itself. */
const ALLOWED = {
  ...Object.fromEntries(LAYERS.map((layer, index) => [layer, LAYERS.slice(0, index)])),
  board: ['util', 'engine', 'lessons', 'text'],
  diagram: ['util', 'engine', 'solver', 'lessons', 'attributes', 'text', 'board/art', 'board/geometry'],
};
ALLOWED.rulebook = [...ALLOWED.diagram, 'game'];
ALLOWED.server = [...ALLOWED.diagram, 'diagram', 'rulebook'];
ALLOWED.elements.push('rulebook');
ALLOWED.authoring = [...ALLOWED.server, 'server', 'game', 'session', 'ui'];
for (const layer of ['ui', 'elements']) ALLOWED[layer].push('board');

const createLayerRule = ([directory, allowed]) => ({
  name: `${directory}-imports`,
  comment: `src/${directory} may import only: ${allowed.join(', ')}.`,
  severity: 'error',
  from: { path: `^src/${directory}/` },
  to: { path: '^src/', pathNot: `^src/(${[directory, ...allowed].join('|')})/` },
});

/** The source files of the package's `exports`, and the entry for authoring tools. */
const DECLARED_ENTRIES = [...Object.values(ENTRIES), 'src/authoring/index.ts'];

const entryRule = {
  name: 'declared-entries',
  comment: 'The integrations and the site may import from src only through a declared entry.',
  severity: 'error',
  from: { path: '^(integrations|demo)/' },
  to: { path: '^src/', pathNot: DECLARED_ENTRIES.map((path) => `^${path}$`) },
};

export default {
  forbidden: [
    // A module that is loaded on demand may import the one that loads it.
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    },
    // An unresolved import could hide a cycle.
    { name: 'no-unresolved', severity: 'error', from: {}, to: { path: '^\\.', couldNotResolve: true } },
    ...Object.entries(ALLOWED).map(createLayerRule),
    entryRule,
    { name: 'no-integrations-in-src', severity: 'error', from: { path: '^src/' }, to: { path: '^(integrations|demo)/' } },
  ],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules|^dist/|\\?(inline|raw)$' },
};
