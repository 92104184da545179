/**
 * Switches of Svelte's that never turn on here, by the file that holds each: no page is rendered on a
 * server, and none by a custom renderer. A bundler can't know that, and ships both sides of every test.
 * @type {Record<string, string[]>}
 */
const switches = {
  'dom/hydration.js': ['hydrating', 'hydrating_data'],
  'custom-renderer/state.js': ['current_renderer'],
};

/**
 * Makes those switches constants. If another version of Svelte spells one in another way, the build fails.
 * @returns {import('vite').Plugin}
 */
export const noHydrationPlugin = () => ({
  name: 'vulshare-no-hydration',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform(source, id) {
    const file = id.replaceAll('\\', '/').split('/svelte/src/internal/client/')[1] ?? '';
    return switches[file]?.reduce((code, name) => {
      if (!code.includes(`export let ${name} = `)) this.error(`Svelte no longer has "${name}".`);
      return code
        .replace(`export let ${name} = `, `export const ${name} = `)
        .replace(new RegExp(`^\\t+${name} = \\w+;$`, 'gm'), '');
    }, source);
  },
});
