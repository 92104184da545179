import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { finishPage } from './page.js';
import { root, run } from './shell.js';

/**
 * One entry and its imports, as a classic script.
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundle(entry) {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`${entry} gave no output.`);
  return first.output[0].code.trim();
}

console.log('Building…');
process.chdir(root);
run('npx', ['svelte-kit', 'sync']);
run('npx', ['vite', 'build', '--logLevel', 'warn']);

const page = readFileSync('build/index.html', 'utf8');
const manifest = JSON.parse(readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'));
writeFileSync(
  'build/index.html',
  finishPage(page, await bundle('src/lib/start/early.ts'), manifest),
);
writeFileSync('build/embed.js', await bundle('src/embed/embed.ts'));

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: { output: { entryFileNames: 'cli.js', codeSplitting: false } },
  },
});
