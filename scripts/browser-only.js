/**
 * The viewer never renders on a server, but SvelteKit's dev server imports each `+layout.ts` and `+page.ts` in Node,
 * and hash routing forbids `ssr = false`. Those files need a browser, so this plugin gives Node empty modules instead.
 * @returns {import('vite').Plugin}
 */
export const browserOnlyPlugin = () => ({
  name: 'vulshare-browser-only',
  apply: 'serve',
  applyToEnvironment: ({ name }) => name === 'ssr',
  load: (id) => (/\/\+(layout|page)\.ts$/.test(id) ? 'export {};' : null),
});
