import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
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

/**
 * Runs installed tools side by side, and shows each one's output whole. Any failure ends the task,
 * once all have had their say.
 * @param {string[][]} commands
 * @returns {Promise<void>}
 */
export async function runTogether(commands) {
  const failed = await Promise.all(
    commands.map(async (args) => {
      const child = spawn('npx', args, { cwd: root, shell: process.platform === 'win32' });
      const [output, errors, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      process.stdout.write(output);
      process.stderr.write(errors);
      return status === 0 ? [] : [args.join(' ')];
    }),
  );
  if (failed.flat().length > 0) stop(`Failed: ${failed.flat().join('; ')}`);
}
