/**
 * The parts that the site loads in, earliest first, each by the modules that it starts from. A module
 * goes with the first part that needs it. Left alone, the bundler makes some forty files of the
 * landing page, and a slow line pays a round trip for every six.
 * @type {[string, RegExp][]}
 */
const parts = [
  [
    'landing',
    /(client\/entry\.js|client-optimized\/app\.js|(routes|\[shareId\])\/\+(layout|error)\.\w+|\[shareId\]\/\+page\.svelte)$/,
  ],
  ['skin', /\/skin\.svelte\.ts$/],
  ['links', /\/links\.svelte\.ts$/],
  ['frame', /\/(portal\.ts|tab\.ts|PortalEvents\.svelte)$/],
  ['basics', /\/(Folded|ExternalLink)\.svelte$/],
  ['failure', /\/FailureView\.svelte$/],
  ['groups', /\/(GroupRow\.svelte|groups\.ts)$/],
  // Apart, so that a lone finding is asked for while its page's code still travels.
  ['loader', /\/loader\.svelte\.ts$/],
  ['finding', /\/(FindingView|Breadcrumb|Pager)\.svelte$/],
  [
    'details',
    /\/(ShareDetails|Headline|ExpiryNotice|FixPlan|Aside|ListNotes|TickBox|SelectionSlot|Pages|Background)\.svelte$/,
  ],
  ['markdown', /\/markdown\/parse\.ts$/],
];

/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

/**
 * A module and everything that imports it, however indirectly, but not on demand.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string[]}
 */
function neededBy(id, graph) {
  const found = new Set([id]);
  for (const each of found)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found].map((path) => path.replaceAll('\\', '/'));
}

/** @returns {import('vite').Plugin} */
export function partsPlugin() {
  const groups = parts.map(([name, root], index) => ({
    priority: parts.length - index,
    /** @type {(id: string, graph: Graph) => string | null} */
    name: (id, graph) => (neededBy(id, graph).some((path) => root.test(path)) ? name : null),
  }));
  return {
    name: 'vulshare-parts',
    applyToEnvironment: ({ name }) => name === 'client',
    apply: 'build',
    buildEnd(error) {
      const modules = [...this.getModuleIds()].map((path) => path.replaceAll('\\', '/'));
      for (const [name, root] of error ? [] : parts)
        if (!modules.some((path) => root.test(path)))
          this.error(`No module starts the part "${name}".`);
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
