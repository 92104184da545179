// `npm run build`: writes the site and embed.js to build/, and the command line to dist/cli.js.
import browserTargets from 'browserslist-to-esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import aliases from './aliases.js';
import { builtFiles } from './files.js';
import { licenseNotices, packageListFile } from './licenses.js';
import { finishPage } from './page.js';
import { root, run } from './shell.js';

/** @type {string[]} Which packages each bundle holds. */
const packageLists = [];

/**
 * Returns a bundle's code without writing it, and adds the packages in it to `packageLists`.
 * @param {import('vite').InlineConfig} config
 * @returns {Promise<string>}
 */
async function buildInMemory(config) {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ...config,
    build: { ...config.build, write: false, license: { fileName: packageListFile } },
  });
  const [first] = [result].flat();
  const output = first && 'output' in first ? first.output : undefined;
  const list = output?.find(({ fileName }) => fileName === packageListFile);
  if (!output || list?.type !== 'asset') throw new Error('A bundle gave no output.');
  packageLists.push(String(list.source));
  return output[0].code.trim();
}

/**
 * One entry and its imports, as a classic script.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 * @returns {Promise<string>}
 */
function bundle(entry, define) {
  // Vite demands a global's name for this format, though the entries export nothing.
  const lib = { entry, formats: [/** @type {const} */ ('iife')], name: 'unused' };
  return buildInMemory({ define, ...aliases, build: { target: browserTargets(), lib } });
}

console.log('Building…');
process.chdir(root);
run('svelte-kit', ['sync']);
run('vite', ['build', '--logLevel', 'warn']);

const { common: files, chunks } = builtFiles();
const boot = await bundle('src/boot/boot.ts', { FILES: JSON.stringify(chunks) });
const code = files.map((file) => readFileSync(join('build', file), 'utf8')).join('\n');
const page = finishPage(readFileSync('build/index.html', 'utf8'), { boot, files, code });
writeFileSync('build/index.html', page);

/** @type {{ module: typeof import('../src/lib/core/config/json-schema.ts') }} */
const { module: schema } = await runnerImport('./src/lib/core/config/json-schema.ts');
writeFileSync('build/config.schema.json', schema.configJsonSchema());

writeFileSync('build/embed.js', await bundle('src/embed/embed.ts'));

const cli = await buildInMemory({
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
mkdirSync('dist', { recursive: true });
writeFileSync('dist/cli.js', `${cli}\n`, { mode: 0o755 });

packageLists.push(readFileSync(join('.svelte-kit/output/client', packageListFile), 'utf8'));
writeFileSync('build/licenses.txt', licenseNotices(packageLists));
