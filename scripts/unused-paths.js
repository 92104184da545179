/** @type {(name: string) => [RegExp, string][]} */
const constant = (name) => [
  [new RegExp(`export let ${name} = `), `export const ${name} = `],
  [new RegExp(`^\\t+${name} = \\w+;$`, 'gm'), ''],
];

/**
 * Switches of the libraries' that never turn on here, by the file that holds each: no page is rendered on a
 * server or by a custom renderer, no reply is cached in the page, no link asks to be preloaded, and a list's
 * item is always a plain `div`.
 * A bundler can't know that, and ships both sides of every test with the first page.
 * @type {Record<string, [RegExp, string][]>}
 */
const switches = {
  'svelte/src/internal/client/dom/hydration.js': ['hydrating', 'hydrating_data'].flatMap(constant),
  'svelte/src/internal/client/custom-renderer/state.js': constant('current_renderer'),
  // An error that is made while the main file starts can cost a second parse of all of it. These are two such.
  '@sveltejs/kit/src/runtime/client/session-storage.js': [
    [/parse\(sessionStorage\[key\]\)/, 'key in sessionStorage ? $& : undefined'],
  ],
  'svelte/src/internal/client/constants.js': [[/(class StaleReactionError) extends Error/, '$1']],
  'svelte/src/legacy/legacy-client.js': [[/= options\.hydrate\b/, '= false']],
  'virtua/lib/svelte/ListItem.svelte': [
    [
      /<svelte:element this=\{as\}(.*) \{\.\.\.itemRest\}>([^]*)<\/svelte:element>/,
      '<div$1>$2</div>',
    ],
  ],
  '@sveltejs/kit/src/runtime/client/client.js': [
    // Read as a whole, the module would ship with every one of its exports.
    [/const \{ onMount, tick \} = svelte;/, 'const onMount = svelte.onMount, tick = svelte.tick;'],
    [/if \(hydrate\) \{/g, 'if (false) {'],
    [/^\t+setup_preload\(\);$/m, ''],
    [/\b(initial|subsequent)_fetch\(requested, .*init\)/g, 'window.fetch(requested, init)'],
  ],
  '@sveltejs/kit/src/runtime/client/fetcher.js': [
    [/cache\.delete\(build_selector\(input\)\);/g, ''],
  ],
};

/**
 * Turns those switches off for good. If another version spells one in another way, the build fails.
 * @returns {import('vite').Plugin}
 */
export const unusedPathsPlugin = () => ({
  name: 'vulshare-unused-paths',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform(source, id) {
    const file = id.replaceAll('\\', '/').split('/node_modules/').at(-1) ?? '';
    return switches[file]?.reduce((code, [pattern, replacement]) => {
      if (!code.match(pattern)) this.error(`${file} no longer matches ${pattern}.`);
      return code.replace(pattern, replacement);
    }, source);
  },
});
