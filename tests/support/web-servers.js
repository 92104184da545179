import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findProgram } from '../../scripts/shell.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The recipe as an operator would edit it. */
async function editedRecipe(name, edits) {
  let text = await readFile(new URL(`../../docs/recipes/${name}`, import.meta.url), 'utf8');
  for (const [from, to] of Object.entries(edits)) {
    if (!text.includes(from)) throw new Error(`docs/recipes/${name} no longer holds "${from}".`);
    text = text.replaceAll(from, () => to);
  }
  return text;
}

async function nginxArguments({ home, port, edits }) {
  const recipe = await editedRecipe('nginx.conf', {
    ...edits,
    'listen 8080': `listen 127.0.0.1:${port}`,
    '/var/log/nginx/vulshare.log': join(home, 'access.log'),
  });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  // One process and no workers: under root, a worker could not read a test's private folder.
  const main = `daemon off; master_process off; pid ${home}/pid; error_log stderr;
    events {}
    http {
      types { text/html html; text/css css; application/javascript js; application/json json; image/svg+xml svg; image/png png; }
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${home}/${kind};`).join(' ')}
      include ${home}/recipe.conf;
    }`;
  await writeFile(join(home, 'recipe.conf'), recipe);
  await writeFile(join(home, 'nginx.conf'), main);
  return ['-p', home, '-e', 'stderr', '-c', join(home, 'nginx.conf')];
}

async function caddyArguments({ home, port, edits }) {
  const recipe = await editedRecipe('Caddyfile', {
    ...edits,
    ':8080 {': `:${port} {\n\tbind 127.0.0.1`,
    // The admin endpoint has one fixed port, which two tests can't share.
    '\n{\n': '\n{\n\tadmin off\n',
  });
  await writeFile(join(home, 'Caddyfile'), recipe);
  return ['run', '--adapter', 'caddyfile', '--config', join(home, 'Caddyfile')];
}

function webServer(name, command, argumentsFor) {
  const program = findProgram([command]);
  return {
    name,
    installed: program !== undefined,
    /** `siteDir` is a folder from `vulshare-viewer site`, and `api` the service's origin. */
    async start({ siteDir, api }) {
      const home = await mkdtemp(join(tmpdir(), `vulshare-${command}-`));
      const port = await freePort();
      const url = `http://127.0.0.1:${port}`;
      const edits = {
        '/srv/vulshare': resolve(siteDir),
        'https://service.example.com': new URL(api).origin,
      };
      const child = spawn(program, await argumentsFor({ home, port, edits }), {
        env: { HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      const closed = once(child, 'close');
      let output = '';
      child.stderr.on('data', (text) => (output += text));

      const logs = async () =>
        output + (await readFile(join(home, 'access.log'), 'utf8').catch(() => ''));
      async function stop() {
        child.kill('SIGKILL');
        await closed;
        await rm(home, { recursive: true, force: true });
      }

      for (let tries = 0; tries < 400 && child.exitCode === null; tries++) {
        const health = await fetch(`${url}/healthz`).catch(() => null);
        if (health?.ok) return { url, stop, logs };
        await pause(50);
      }
      await stop();
      throw new Error(`${name} did not start:\n${output}`);
    },
  };
}

export const webServers = [
  webServer('nginx', 'nginx', nginxArguments),
  webServer('Caddy', 'caddy', caddyArguments),
];
