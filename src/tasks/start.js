import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from './install.js';
import { build, root } from './shell.js';

const sources = [
  'src',
  'static',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];

/**
 * When a file, or anything in a folder, last changed. Zero when it does not exist.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))));
}

install();
const cli = join(root, 'dist/cli.js');
const builtAt = Math.min(changedAt(cli), changedAt(join(root, 'build/index.html')));
if (sources.some((path) => changedAt(join(root, path)) > builtAt)) build();

// npm runs scripts from the checkout, but a path in a flag is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? root);
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(cli).href);
