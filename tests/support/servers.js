import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

export const buildFolder = fileURLToPath(new URL('../../build', import.meta.url));
export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Listens on a free loopback port. */
export async function listen(handler, server = createServer()) {
  server.on('request', handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { port, url: `http://127.0.0.1:${port}`, stop };
}

/** Starts a command that prints its address, such as `serve`, with everything that it starts. */
export async function startServing(command, args, options = {}) {
  const child = spawn(command, args, { ...options, detached: true });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        output += text;
        const address = /(?:is at|Local:) +(http\S+)\/\n/.exec(output)?.[1];
        if (address) resolve(address);
      });
    closed.then(() => reject(new Error(`It ended without serving:\n${output}`)));
  });
  async function stop() {
    process.kill(-child.pid, 'SIGTERM');
    await closed;
  }
  return { url, stop, output: () => output };
}

export const serve = (...args) =>
  startServing(process.execPath, [cli, 'serve', '--port', '0', ...args]);
