import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { demoPlugin } from './src/demo/dev.ts';

export default defineConfig({
  plugins: [demoPlugin(), sveltekit()],
  define: { VIEWER_VERSION: JSON.stringify(manifest.version) },
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  test: { include: ['src/**/*.test.js'], testTimeout: 30_000 },
});
