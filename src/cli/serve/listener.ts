import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { Problem, reasonFor } from '../problem.ts';

export interface Listener {
  /** With no last slash. */
  url: string;
  handle(listener: RequestListener): void;
  /** Lets replies that are under way finish, for a few seconds. */
  stop(): Promise<void>;
}

const grace = 5000;
/** A browser can't open the addresses that mean "every interface". */
const everywhere = new Set(['0.0.0.0', '::']);

export async function listen(host: string, port: number): Promise<Listener> {
  const server = createServer({ requestTimeout: 30_000 });
  const name = host.includes(':') ? `[${host}]` : host;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Problem(`Cannot listen on ${name}:${port}: ${reasonFor(error)}.`);
  });
  const address = server.address();
  const realPort = typeof address === 'object' ? address?.port : port;

  const underWay = new Set<ServerResponse>();
  // Browsers open connections ahead of need, which `close` alone would wait for.
  const closeIfDone = (): void => {
    if (!server.listening && underWay.size === 0) server.closeAllConnections();
  };
  server.on('request', (_request, response) => {
    underWay.add(response);
    response.on('close', () => {
      underWay.delete(response);
      closeIfDone();
    });
  });

  return {
    url: `http://${everywhere.has(host) ? '127.0.0.1' : name}:${realPort}`,
    handle: (listener) => server.on('request', listener),
    async stop() {
      const timer = setTimeout(() => server.closeAllConnections(), grace);
      const closed = once(server.close(), 'close');
      closeIfDone();
      await closed;
      clearTimeout(timer);
    },
  };
}
