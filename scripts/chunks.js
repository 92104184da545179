/**
 * The site's chunks. Each has a pattern for its root modules, then the chunks that are always loaded before it. A chunk
 * must be listed after those. Left alone, the bundler makes some forty files, and a browser that fetches six at a time
 * pays a round trip for every six.
 * @type {Record<string, [RegExp, ...string[]]>}
 */
const chunks = {
  entry: [/(client\/entry\.js|client-optimized\/app\.js|\/routes\/(?!\+page).*)$/],
  home: [/\/routes\/\+page\.svelte$/, 'entry'],
  language: [/\/i18n\/[\w-]+\/tables\.ts$/, 'entry'],
  report: [/\/chunks\/report\.ts$/, 'entry'],
  list: [/\/chunks\/list\.ts$/, 'report'],
  finding: [/\/chunks\/finding\.ts$/, 'report'],
  chain: [/\/chunks\/chain\.ts$/, 'finding'],
  markdown: [/\/markdown\/parse\.ts$/, 'report'],
  highlight: [/\/code\/highlight\.ts$/, 'report'],
  cvss: [/\/CvssDetails\.svelte$/, 'finding'],
  graph: [/\/ChainGraph\.svelte$/, 'chain'],
  tools: [/\/chunks\/tools\.ts$/, 'home', 'list', 'markdown', 'cvss', 'graph'],
  'sign-in': [/\/chunks\/sign-in\.ts$/, 'tools'],
};

/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

/**
 * Whether the chunk `base` is loaded whenever the chunk `name` is.
 * @type {(name: string, base: string) => boolean}
 */
const buildsOn = (name, base) =>
  name === base || (chunks[name] ?? []).slice(1).some((each) => buildsOn(String(each), base));

/**
 * The chunk that a module belongs in: the last listed one that is loaded whenever any chunk needs the module.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | undefined}
 */
function chunkOf(id, graph) {
  const importers = new Set([id]);
  // The loop also visits the importers that it adds, so it collects the indirect ones too.
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const paths = [...importers].map((path) => path.replaceAll('\\', '/'));
  const names = Object.keys(chunks);
  const needing = names.filter((name) => paths.some((path) => chunks[name]?.[0].test(path)));
  if (needing.length === 0) return undefined;
  return names.findLast((base) => needing.every((name) => buildsOn(name, base)));
}

/** @returns {import('vite').Plugin} */
export function chunksPlugin() {
  // The bundler gives each language a file by itself.
  const names = Object.keys(chunks).filter((name) => name !== 'language');
  const groups = names.map((name, index) => ({
    priority: names.length - index,
    /** @type {(id: string, graph: Graph) => string | null} */
    name: (id, graph) => (chunkOf(id, graph) === name ? name : null),
  }));
  return {
    name: 'vulshare-chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    apply: 'build',
    buildEnd(error) {
      if (error) return;
      const modules = [...this.getModuleIds()].map((path) => path.replaceAll('\\', '/'));
      for (const [name, [root]] of Object.entries(chunks))
        if (!modules.some((path) => root.test(path)))
          this.error(`No module starts the chunk "${name}".`);
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
