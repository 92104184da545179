/**
 * The viewer never renders on a server, but Kit's dev server imports each route's `load` file there, and hash
 * routing forbids `ssr = false`. Those files need a browser, so the server is given empty ones.
 * @returns {import('vite').Plugin}
 */
export const browserOnlyPlugin = () => ({
  name: 'vulshare-browser-only',
  apply: 'serve',
  applyToEnvironment: ({ name }) => name === 'ssr',
  load: (id) => (/\/\+(layout|page)\.ts$/.test(id) ? 'export {};' : null),
});
