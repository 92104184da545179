import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { Handler } from '../../demo/service.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { limits } from '../../lib/core/problems/limits.ts';
import { pagingHeaders } from '../../lib/core/service/paging.ts';
import { minRate, tooLargeHeader } from '../../lib/core/service/request.ts';
import { operationTest } from '../hosting/operations.ts';
import { reasonFor } from '../problem.ts';
import { askService, unpacked } from './upstream.ts';

export const proxyLimits = {
  requestBytes: 16_384,
  replyBytes: limits.replyBytes,
  /** Longer than the viewer's own timeout, so that the proxy is never the stricter of the two. */
  silence: 30_000,
  minRate,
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
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

function headersFor({ headers, socket }: IncomingMessage): Record<string, string> {
  const passed: Record<string, string> = {};
  for (const name of requestHeaders) if (headers[name]) passed[name] = String(headers[name]);
  // Set and never appended to, so that a client can't choose whose rate limit it uses up.
  passed['x-forwarded-for'] = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
  return passed;
}

async function bodyOf(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let bytes = 0;
  // The socket stays open, or the refusal could not be sent.
  for await (const part of request.iterator({ destroyOnReturn: false })) {
    bytes += part.length;
    if (bytes > maxBytes) throw new Refusal(413, `The request is over ${maxBytes} bytes.`);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  { api, log, limits = proxyLimits }: ProxyOptions,
): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const started = Date.now();
  let bytes = 0;
  let timer: NodeJS.Timeout | undefined;
  /** Every byte earns time. Only the service is held to the limit on silence: a reader may be slow. */
  function waitFor(party: 'service' | 'reader'): void {
    const earned = started + limits.silence + bytes / limits.minRate - Date.now();
    const late = (): void => controller.abort(new Refusal(504, `The ${party} took too long.`));
    clearTimeout(timer);
    timer = setTimeout(late, party === 'service' ? Math.min(limits.silence, earned) : earned);
  }
  const tooLarge = `The service's reply is over ${limits.replyBytes} bytes.`;
  let readerLeft = false;
  response.on('close', () => {
    readerLeft = !response.errored;
    controller.abort();
  });

  async function* counted(reply: IncomingMessage): AsyncGenerator<Buffer> {
    for await (const part of unpacked(reply)) {
      bytes += part.length;
      waitFor('reader');
      yield part;
      // The compressor would hold a part back, and the reader would take that for silence.
      if ('flush' in response && typeof response.flush === 'function') response.flush();
      if (bytes > limits.replyBytes) break;
      waitFor('service');
    }
    if (bytes <= limits.replyBytes) return;
    log(`warning: ${tooLarge}`);
    // The viewer counts too, and hangs up once these bytes reach it. Breaking off at once could lose them.
    await pause(limits.silence, null, { signal });
    response.destroy();
  }

  try {
    const { method } = request;
    waitFor('service');
    const body = method === 'POST' ? await bodyOf(request, limits.requestBytes) : undefined;
    const options = { method, headers: headersFor(request), signal };
    const reply = await askService(api + request.url, options, body);
    if (Number(reply.headers['content-length']) > limits.replyBytes)
      throw new Refusal(502, tooLarge, { [tooLargeHeader]: 'true' });
    response.statusCode = reply.statusCode ?? 502;
    for (const [name, value = ''] of Object.entries(reply.headers))
      if (replyHeaders.includes(name)) response.setHeader(name, value);
    await pipeline(counted(reply), response, { signal });
  } catch (error) {
    if (readerLeft || bytes > limits.replyBytes) return;
    const { status, message, headers } =
      [signal.reason, error].find((cause) => cause instanceof Refusal) ??
      new Refusal(502, `The request to the service failed: ${reasonFor(error)}.`);
    if (status >= 500) log(`warning: ${message}`);
    // A reply that has begun is broken off, so that a part is never taken for the whole.
    if (response.headersSent || response.destroyed) return void response.destroy();
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(JSON.stringify({ errCode: 'VIEWER_PROXY', errDetail: message }));
    request.resume();
  } finally {
    clearTimeout(timer);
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
