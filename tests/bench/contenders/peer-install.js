import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PEERS = fileURLToPath(new URL('../peers/', import.meta.url));

/** Gives a `require` for the peers, installing them first if they are absent or out of date. */
export function installedPeers() {
  const manifest = join(PEERS, 'package.json');
  if (!Object.entries(readJson(manifest).dependencies).every(isInstalled)) {
    // npm's output goes to stderr because stdout is the report.
    execSync('npm ci --no-audit --no-fund', { cwd: PEERS, stdio: ['ignore', 2, 2] });
  }
  return createRequire(manifest);
}

function isInstalled([name, version]) {
  const manifest = join(PEERS, 'node_modules', name, 'package.json');
  return existsSync(manifest) && readJson(manifest).version === version;
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
