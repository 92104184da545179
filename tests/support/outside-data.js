import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// Third-party data keeps its own licences, so it lives beside the repository and is read in place.
const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
const folder = resolve(root, '../shared/data');

export const hasData = existsSync(folder);

export function readData(relativePath) {
  return JSON.parse(readFileSync(resolve(folder, relativePath), 'utf8'));
}
