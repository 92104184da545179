import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// Third-party data keeps its own licences, so it lives outside the repository and is read in place.
// outside-data.md lists the sets, their sources and their files.
const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
const chosen = process.env.VULSHARE_TEST_DATA;
const folder = resolve(root, chosen || '../shared/data');

export const hasData = existsSync(folder);

// A mistyped path must not pass as a run with these tests skipped.
if (chosen && !hasData) throw new Error(`VULSHARE_TEST_DATA names no folder: ${folder}`);

export function readData(relativePath) {
  return JSON.parse(readFileSync(resolve(folder, relativePath), 'utf8'));
}
