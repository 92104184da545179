// Which code may import which. docs/architecture.md explains the floors.
const floor = (...names) => `^src/lib/(${names.join('|')})/`;
const svelte = ['(^|node_modules/)(svelte|@sveltejs)(/|$)', '^\\$app/', '\\.svelte(\\.ts)?$'];

/** Of the project's own code, `from` may import only itself and these. */
const only = (from, ...allowed) => ({
  name: 'floors',
  from: { path: from },
  to: { path: '^(src|scripts|tests)/', pathNot: [from, ...allowed] },
});

const rules = [
  only(floor('core')),
  only(floor('app'), floor('core')),
  only(floor('ui'), floor('app', 'core')),
  only(floor('features'), floor('ui', 'app', 'core')),
  only(floor('chunks'), floor('features', 'app')),
  only('^src/routes/', '^src/lib/'),
  only('^src/boot/', floor('app', 'core')),
  only('^src/cli/', '^src/demo/', floor('core')),
  only('^src/demo/', floor('core')),
  only('^src/embed/', '^src/lib/app/(frame/protocol|storage/stored)\\.ts$', floor('core')),
  {
    name: 'ui-knows-no-visit',
    from: { path: floor('ui') },
    to: { path: '^src/lib/app/(visit|list|checklist|context/share)' },
  },
  {
    name: 'free-of-svelte',
    from: { path: [floor('core'), '^src/(boot|embed|cli|demo)/'] },
    to: { path: svelte, reachable: true },
  },
  {
    name: 'no-node-in-a-browser',
    from: { path: '^src/(lib|routes|boot|embed)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'routes-hold-only-routes',
    from: {},
    to: { path: '^src/routes/', pathNot: '/\\+' },
  },
  // A component that draws a tree imports itself.
  { name: 'no-cycle', from: {}, to: { circular: true, pathNot: 'ValueTree' } },
  { name: 'no-folder-cycle', scope: 'folder', from: {}, to: { circular: true } },
  {
    name: 'unresolved',
    from: {},
    to: { couldNotResolve: true, pathNot: ['^\\$app/', '\\$types$'] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // A part that loads on demand may be asked for from any floor.
    exclude: { path: '\\.test\\.js$', dynamic: true },
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    webpackConfig: { fileName: 'scripts/aliases.js' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'types', 'default'],
    },
  },
};
