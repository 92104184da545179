import browserTargets from 'browserslist-to-esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import aliases from './aliases.js';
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
    ...aliases,
    build: {
      write: false,
      target: browserTargets(),
      lib: { entry, formats: ['iife'], name: 'unused' },
    },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`${entry} gave no output.`);
  return first.output[0].code.trim();
}

console.log('Building…');
process.chdir(root);
run('svelte-kit', ['sync']);
run('vite', ['build', '--logLevel', 'warn']);

const { common: files, parts } = builtFiles();
const boot = await bundle('src/boot/boot.ts', { FILES: JSON.stringify(parts) });
const code = files.map((file) => readFileSync(join('build', file), 'utf8')).join('\n');
const page = finishPage(readFileSync('build/index.html', 'utf8'), { boot, files, code });
writeFileSync('build/index.html', page);

/** @type {{ module: typeof import('../src/lib/core/config/json-schema.ts') }} */
const { module: schema } = await runnerImport('./src/lib/core/config/json-schema.ts');
writeFileSync('build/config.schema.json', schema.configJsonSchema());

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
