import { once } from 'node:events';
import {
  createServer,
  request,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestListener,
  type RequestOptions,
} from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Message {
  headers: IncomingHttpHeaders;
  body: string;
}

export const keyFor = (host: string): string =>
  JSON.stringify({ publishableKey: `pk_live_${btoa(`${host}$`)}` });

/** A server that lasts for one test. */
export async function serverOf(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  return `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`;
}

/** A service that notes each request that reaches it whole. */
export async function recordingService(
  answer: RequestListener = (_request, response) => response.end('{}'),
): Promise<{ api: string; seen: (Message & { line: string })[] }> {
  const seen: (Message & { line: string })[] = [];
  const api = await serverOf((incoming, response) => {
    const { method, url, headers } = incoming;
    text(incoming).then(
      (body) => {
        seen.push({ line: `${method} ${url}`, headers, body });
        answer(incoming, response);
      },
      () => response.destroy(),
    );
  });
  return { api, seen };
}

/** Sends the path exactly as written, which `fetch` does not. */
export async function send(
  url: string,
  path: string,
  { body, ...options }: RequestOptions & { body?: string } = {},
): Promise<Message & { status?: number }> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, { path, agent: false, ...options }, resolve)
      .on('error', reject)
      .end(body),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
