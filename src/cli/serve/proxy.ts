import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Handler } from '../../demo/service.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { limits } from '../../lib/core/model/limits.ts';
import { pagingHeaders } from '../../lib/core/service/paging.ts';
import { operationTest } from '../hosting/operations.ts';
import { reasonFor } from '../problem.ts';

export const proxyLimits = {
  requestBytes: 16_384,
  replyBytes: limits.replyBytes,
  /** Longer than the viewer's own timeout, so that the proxy is never the stricter of the two. */
  silence: 30_000,
  deadline: 600_000,
};

export interface ProxyOptions {
  api: string;
  config: Config;
  log(line: string): void;
  limits?: typeof proxyLimits;
}

const requestHeaders = ['accept', 'accept-language', 'authorization', 'content-type', 'user-agent'];
/** The viewer reads a `Retry-After` date against the service's own `Date`. */
const replyHeaders = ['content-type', 'retry-after', 'date', ...pagingHeaders];

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function headersFor({ headers, socket }: IncomingMessage): Headers {
  const passed = new Headers();
  for (const name of requestHeaders) if (headers[name]) passed.set(name, String(headers[name]));
  // Set and never appended to, so that a client can't choose whose rate limit it uses up.
  passed.set('x-forwarded-for', (socket.remoteAddress ?? '').replace(/^::ffff:/, ''));
  return passed;
}

async function bodyOf(request: IncomingMessage, maxBytes: number): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  // The socket stays open, or the refusal could not be sent.
  for await (const part of request.iterator({ destroyOnReturn: false })) {
    bytes += part.length;
    if (bytes > maxBytes) throw new Refusal(413, `The request is over ${maxBytes} bytes.`);
    parts.push(part);
  }
  return new Blob(parts);
}

async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  { api, log, limits = proxyLimits }: ProxyOptions,
): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const late = (): void => controller.abort(new Refusal(504, 'The service took too long.'));
  const silence = setTimeout(late, limits.silence);
  const deadline = setTimeout(late, limits.deadline);
  const tooLarge = (): Refusal =>
    new Refusal(502, `The service's reply is over ${limits.replyBytes} bytes.`);
  let readerLeft = false;
  response.on('close', () => {
    readerLeft = !response.errored;
    controller.abort();
  });

  async function* counted(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const part of body ?? []) {
      bytes += part.length;
      if (bytes > limits.replyBytes) throw tooLarge();
      silence.refresh();
      yield part;
    }
  }

  try {
    const reply = await fetch(api + request.url, {
      method: request.method,
      headers: headersFor(request),
      body: request.method === 'POST' ? await bodyOf(request, limits.requestBytes) : null,
      // Following a redirect would hand the code to whoever it names.
      redirect: 'manual',
      signal,
    });
    if (Number(reply.headers.get('content-length')) > limits.replyBytes) throw tooLarge();
    response.statusCode = reply.status;
    for (const [name, value] of reply.headers)
      if (replyHeaders.includes(name)) response.setHeader(name, value);
    await pipeline(counted(reply.body), response, { signal });
  } catch (error) {
    if (readerLeft) return;
    const { status, message } =
      [signal.reason, error].find((cause) => cause instanceof Refusal) ??
      new Refusal(502, `The request to the service failed: ${reasonFor(error)}.`);
    if (status >= 500) log(`warning: ${message}`);
    // A reply that has begun is broken off, so that a part is never taken for the whole.
    if (response.headersSent || response.destroyed) return void response.destroy();
    response.writeHead(status, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ errCode: 'VIEWER_PROXY', errDetail: message }));
    request.resume();
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
}

/** Passes the six operations to the service, and everything else to `next`. */
export function proxy(options: ProxyOptions): Handler {
  const isOperation = operationTest(options.config);
  return (request, response, next) => {
    if (!isOperation(request.method ?? '', request.url ?? '')) return next();
    void forward(request, response, options);
  };
}
