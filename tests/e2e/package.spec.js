import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { findProgram, root } from '../../scripts/shell.js';
import { expect, rows, test } from '../support/fixtures.js';
import { startServing } from '../support/servers.js';

// What npm tells its scripts about this checkout must not reach an install elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^INIT_CWD/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** A copy, because packing builds, and other tests are reading this checkout's build. */
async function copyOfCheckout(folder) {
  const listed = await run(
    root,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  const deleted = await run(root, 'git', 'ls-files', '-z', '--deleted');
  for (const path of listed
    .split('\0')
    .filter((each) => each && !deleted.split('\0').includes(each)))
    await cp(join(root, path), join(folder, path));
}

async function showsDemo(page, cwd, command, args) {
  const viewer = await startServing(command, [...args, '--port', '0'], { cwd, env });
  try {
    await expect.poll(viewer.output).toContain('/#/share/demo');
    await page.goto(/http\S+\/share\/demo/.exec(viewer.output())[0]);
    await expect(rows(page)).toHaveCount(15);
  } finally {
    await viewer.stop();
  }
}

async function showsDemoFromSource(page, cwd) {
  const args = ['run', 'dev', '--', '--host', '127.0.0.1', '--port', '0'];
  const plain = { ...env, NO_COLOR: '1', FORCE_COLOR: undefined };
  const vite = await startServing('npm', args, { cwd, env: plain });
  try {
    const reply = await page.goto(`${vite.url}/#/share/demo`);
    expect(reply.status()).toBe(200);
    // Vite compiles each module as it is asked for.
    await expect(rows(page)).toHaveCount(15, { timeout: 120_000 });
  } finally {
    await vite.stop();
  }
}

async function installs(page, folder, source) {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const notices = join(folder, 'node_modules/vulshare-viewer/build/licenses.txt');
  expect(await readFile(notices, 'utf8')).toMatch(/^svelte \S+ \(MIT\)\s+Copyright/m);
  const installed = (name) => readFile(join(folder, 'node_modules/vulshare-viewer', name), 'utf8');
  const { version } = JSON.parse(await installed('package.json'));
  expect(await installed('CHANGELOG.md')).toContain(`\n## ${version}\n`);
  await showsDemo(page, folder, 'npx', ['--no', 'vulshare-viewer', 'serve']);
}

test.describe('outside the checkout', () => {
  test.skip(!findProgram(['git']), 'git is not installed');
  test.describe.configure({ timeout: 600_000 });
  let folder;
  let copy;

  test.beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'vulshare-'));
    await copyOfCheckout((copy = join(folder, 'copy')));
  });
  test.afterEach(() => rm(folder, { recursive: true }));

  test('npm start alone shows the demo, as do the package that npm pack makes and npm run dev', async ({
    page,
  }) => {
    await showsDemo(page, copy, 'npm', ['start', '--']);
    const name = (await run(copy, 'npm', 'pack', '--silent')).trim().split('\n').at(-1);
    await installs(page, join(folder, 'user'), join(copy, name));
    await showsDemoFromSource(page, copy);
  });

  test('an install from a git URL shows the demo', async ({ page }) => {
    await run(copy, 'git', 'init', '--quiet');
    await run(copy, 'git', 'add', '--all');
    await run(
      copy,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '--no-verify',
      '-qm',
      'Copy',
    );
    await installs(page, join(folder, 'user'), `git+${pathToFileURL(copy)}`);
  });
});
