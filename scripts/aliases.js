import { fileURLToPath } from 'node:url';

/** SvelteKit's `$lib`, for the tools that read the source without SvelteKit. */
export default {
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
};
