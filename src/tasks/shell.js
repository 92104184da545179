import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/**
 * Runs a program in the checkout, with its output shown. Answers whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(program, args, env = {}) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const options = { cwd: root, shell, env: { ...process.env, ...env } };
  return spawnSync(program, args, { ...options, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * As `attempt`, but a failure ends the task.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, args) {
  if (!attempt(program, args)) stop(`Failed: ${[program, ...args].join(' ')}`);
}

/** @returns {void} */
export function build() {
  run(process.execPath, [join(root, 'src/tasks/build.js')]);
}
