import { sveltekit } from '@sveltejs/kit/vite';
import browserTargets from 'browserslist-to-esbuild';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { demoPlugin } from './src/demo/dev.ts';
import { browserOnlyPlugin } from './scripts/browser-only.js';
import { chunksPlugin } from './scripts/chunks.js';
import { packageListFile } from './scripts/licenses.js';

export default defineConfig({
  plugins: [demoPlugin(), sveltekit(), browserOnlyPlugin(), chunksPlugin()],
  define: { VIEWER_VERSION: JSON.stringify(manifest.version) },
  // Styles follow the same target as scripts.
  build: {
    target: browserTargets(),
    license: { fileName: packageListFile },
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      checks: { bundlerTimings: false },
    },
  },
  test: {
    include: ['{src,scripts}/**/*.test.js'],
    testTimeout: 30_000,
    maxWorkers: '100%',
    pool: 'threads',
  },
});
