import { EventEmitter } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../../src/cli/run.ts';

export const chunk = '_app/immutable/start.abc123.js';

const fixture = {
  'index.html': `<!doctype html><meta http-equiv="content-security-policy" content="script-src 'self' https: 'sha256-one+/=' 'sha256-two='; style-src 'self' 'unsafe-hashes' 'sha256-style='; connect-src *"><title>Fixture</title>`,
  [chunk]: 'export const filler = 1;\n'.repeat(200),
  'embed.js': '// The element\n',
};

/** A folder that lasts for one test. */
export async function folderOf(files: Record<string, string> = {}): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'vulshare-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}

export const fixtureSite = (): Promise<string> => folderOf(fixture);

/** `--config` and a file of these settings, with other files beside it. */
export async function configFlag(config: object, beside = {}): Promise<string[]> {
  const folder = await folderOf({ 'viewer.json': JSON.stringify(config), ...beside });
  return ['--config', join(folder, 'viewer.json')];
}

interface Running {
  output: { stdout: string; stderr: string };
  events: EventEmitter;
  exited: Promise<number>;
}

function start(flags: string[], siteDir: string): Running {
  const output = { stdout: '', stderr: '' };
  const events = new EventEmitter();
  const stream = <T extends object>(real: T, name: keyof typeof output): T =>
    Object.assign(Object.create(real), {
      write: (text: string) => events.emit(name, (output[name] += text)),
    });
  const io = Object.assign(events, {
    argv: ['node', 'cli.js', ...flags],
    env: {},
    stdin: process.stdin,
    stdout: stream(process.stdout, 'stdout'),
    stderr: stream(process.stderr, 'stderr'),
  });
  return { output, events, exited: run(io, { siteDir }) };
}

export async function command(
  flags: string[],
  siteDir?: string,
): Promise<Running['output'] & { code: number }> {
  const { output, exited } = start(flags, siteDir ?? (await fixtureSite()));
  return { code: await exited, ...output };
}

/** `serve` on a free port, until the test ends. */
export async function serving(
  flags: string[] = [],
  siteDir?: string,
): Promise<Running & { url: string }> {
  const running = start(['serve', '--port', '0', ...flags], siteDir ?? (await fixtureSite()));
  const { output, events, exited } = running;
  onTestFinished(async () => {
    events.emit('SIGTERM');
    await exited;
  });
  await Promise.race([exited, EventEmitter.once(events, 'stdout')]);
  const url = /http:\/\/[^/]+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`serve did not start: ${output.stderr}`);
  return { ...running, url };
}
