import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { CliError, reasonFor } from '../errors.ts';

export interface Listener {
  /** With no trailing slash. */
  url: string;
  handle(listener: RequestListener): void;
  /** Stops listening, and gives unfinished responses a few seconds to end. */
  stop(): Promise<void>;
}

const shutdownGraceMs = 5000;
/** A browser can't open the addresses that mean "every interface". */
const wildcardHosts = new Set(['0.0.0.0', '::']);

export async function listen(host: string, port: number): Promise<Listener> {
  const server = createServer({ requestTimeout: 30_000 });
  const name = host.includes(':') ? `[${host}]` : host;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new CliError(`Cannot listen on ${name}:${port}: ${reasonFor(error)}.`);
  });
  const address = server.address();
  const realPort = typeof address === 'object' ? address?.port : port;

  const openResponses = new Set<ServerResponse>();
  // Browsers open spare connections that send no request, and `server.close` alone would wait for those.
  const closeIfDone = (): void => {
    if (!server.listening && openResponses.size === 0) server.closeAllConnections();
  };
  server.on('request', (_request, response) => {
    openResponses.add(response);
    response.on('close', () => {
      openResponses.delete(response);
      closeIfDone();
    });
  });

  return {
    url: `http://${wildcardHosts.has(host) ? '127.0.0.1' : name}:${realPort}`,
    handle: (listener) => server.on('request', listener),
    async stop() {
      const timer = setTimeout(() => server.closeAllConnections(), shutdownGraceMs);
      const closed = once(server.close(), 'close');
      closeIfDone();
      await closed;
      clearTimeout(timer);
    },
  };
}
