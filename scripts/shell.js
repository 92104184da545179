// Helpers for finding and running other programs.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../', import.meta.url));

// The project's tools are found on PATH, since npx takes half a second to start each.
const tools = join(root, 'node_modules', '.bin');
const environment = { ...process.env, PATH: tools + delimiter + process.env.PATH };

/**
 * Runs a program in the checkout, with its output shown. Returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(program, args, env = {}) {
  // On Windows, npm and the tools are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const options = { cwd: root, shell, env: { ...environment, ...env } };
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
 * Like `attempt`, but a failure exits this process.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, args) {
  if (!attempt(program, args)) stop(`Failed: ${[program, ...args].join(' ')}`);
}

/**
 * Runs installed tools in parallel, and prints each tool's output in one piece. If any failed, exits this process once
 * all have finished.
 * @param {string[][]} commands
 * @returns {Promise<void>}
 */
export async function runTogether(commands) {
  const failed = await Promise.all(
    commands.map(async ([tool = '', ...args]) => {
      const shell = process.platform === 'win32';
      const child = spawn(tool, args, { cwd: root, shell, env: environment });
      const [output, errors, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      process.stdout.write(output);
      process.stderr.write(errors);
      return status === 0 ? [] : [tool];
    }),
  );
  if (failed.flat().length > 0) stop(`Failed: ${failed.flat().join(', ')}`);
}

/**
 * The first of these programs that is installed.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  // Servers such as nginx are in /usr/sbin, which is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
