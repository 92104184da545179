import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { builtFiles } from './files.js';
import { finishPage } from './page.js';
import { root, run } from './shell.js';

/**
 * One entry and its imports, as a classic script.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 * @returns {Promise<string>}
 */
async function bundle(entry, define) {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`${entry} gave no output.`);
  return first.output[0].code.trim();
}

console.log('Building…');
process.chdir(root);
run('svelte-kit', ['sync']);
run('vite', ['build', '--logLevel', 'warn']);

const page = readFileSync('build/index.html', 'utf8');
const { styles, ...files } = builtFiles();
const early = await bundle('src/lib/start/early.ts', { FILES: JSON.stringify(files) });
writeFileSync('build/index.html', finishPage(page, early, styles, files.glance));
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
