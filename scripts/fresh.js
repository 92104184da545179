import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';

const sources = [
  'src',
  'scripts',
  'static',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];
const outputs = ['dist/cli.js', 'build/index.html'];

/**
 * When a file, or anything in a folder, last changed. Zero when it does not exist.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))));
}

/**
 * Builds, unless the last build is newer than every source.
 * @returns {void}
 */
export function buildIfStale() {
  const builtAt = Math.min(...outputs.map(changedAt));
  if (sources.some((path) => changedAt(path) > builtAt))
    run(process.execPath, [join(root, 'scripts/build.js')]);
}
