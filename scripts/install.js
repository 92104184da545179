import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, stop } from './shell.js';

/**
 * Installs a folder's packages, unless they were installed from an identical lockfile.
 * @param {string} [folder]
 * @returns {void}
 */
export function install(folder = '.') {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop(`vulshare-viewer needs Node 20.19 or later. This is ${process.versions.node}.`);

  const lockfile = readFileSync(join(root, folder, 'package-lock.json'));
  const digest = createHash('sha256').update(lockfile).digest('hex');
  const stamp = join(root, folder, 'node_modules', '.installed-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.log(`Installing packages${folder === '.' ? '' : ` in ${folder}`}…`);
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', ['ci', '--prefix', folder, ...flags]);
  writeFileSync(stamp, digest);
}
