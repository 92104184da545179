import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { demoPlugin } from './src/demo/dev.ts';
import { partsPlugin } from './src/tasks/chunks.js';

export default defineConfig({
  plugins: [demoPlugin(), sveltekit(), partsPlugin()],
  define: { VIEWER_VERSION: JSON.stringify(manifest.version) },
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  test: { include: ['src/**/*.test.js'], testTimeout: 30_000, maxWorkers: '100%', pool: 'threads' },
});
