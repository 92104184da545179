// The proxy of `serve --api`. It logs only failures, and never an id, an extraction code or a token.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Middleware } from '../../demo/service.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { limits } from '../../lib/core/problems/limits.ts';
import { pagingHeaders } from '../../lib/core/service/paging.ts';
import { minRate, tooLargeHeader } from '../../lib/core/service/request.ts';
import { operationMatcher } from '../hosting/operations.ts';
import { reasonFor } from '../errors.ts';
import { requestUpstream, decompressedBody } from './upstream.ts';

export const proxyLimits = {
  requestBytes: 16_384,
  replyBytes: limits.replyBytes,
  /** How many milliseconds the service may send nothing. Longer than the viewer's timeout, which fires first. */
  silence: 30_000,
  minRate,
};

export interface ProxyOptions {
  api: string;
  config: Config;
  log(line: string): void;
  limits?: typeof proxyLimits;
}

/** Only listed headers are forwarded, so cookies pass in neither direction. */
const forwardedRequestHeaders = [
  'accept',
  'accept-language',
  'authorization',
  'content-type',
  'user-agent',
];
/** `Date` is listed because the viewer measures a `Retry-After` date against the service's clock. */
const forwardedReplyHeaders = ['content-type', 'retry-after', 'date', ...pagingHeaders];

/** A failure that the proxy answers itself, with this status and message. */
class ProxyError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

function upstreamHeaders({ headers, socket }: IncomingMessage): Record<string, string> {
  const passed: Record<string, string> = {};
  for (const name of forwardedRequestHeaders)
    if (headers[name]) passed[name] = String(headers[name]);
  // The proxy limits no rates, so it tells the service who connected. The client's own X-Forwarded-For is dropped,
  // or a client could choose whose rate limit it uses up.
  passed['x-forwarded-for'] = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
  return passed;
}

async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const buffers: Buffer[] = [];
  let bytes = 0;
  // Leaving the loop early must not destroy the socket, or the 413 could not be sent.
  for await (const data of request.iterator({ destroyOnReturn: false })) {
    bytes += data.length;
    if (bytes > maxBytes) throw new ProxyError(413, `The request is over ${maxBytes} bytes.`);
    buffers.push(data);
  }
  return Buffer.concat(buffers);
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
  /**
   * A request may take `limits.silence`, plus a millisecond for every `minRate` bytes forwarded. While the proxy waits
   * for the service, no single gap may exceed `limits.silence` either. A slow reader has only the overall deadline.
   */
  function restartTimer(party: 'service' | 'reader'): void {
    const timeLeft = started + limits.silence + bytes / limits.minRate - Date.now();
    const onTimeout = (): void =>
      controller.abort(new ProxyError(504, `The ${party} took too long.`));
    clearTimeout(timer);
    timer = setTimeout(
      onTimeout,
      party === 'service' ? Math.min(limits.silence, timeLeft) : timeLeft,
    );
  }
  const tooLarge = `The service's reply is over ${limits.replyBytes} bytes.`;
  let readerLeft = false;
  response.on('close', () => {
    readerLeft = !response.errored;
    controller.abort();
  });

  async function* limitedBody(reply: IncomingMessage): AsyncGenerator<Buffer> {
    for await (const data of decompressedBody(reply)) {
      bytes += data.length;
      restartTimer('reader');
      yield data;
      // The compression middleware would buffer the data, and the viewer would time out waiting for it.
      if ('flush' in response && typeof response.flush === 'function') response.flush();
      if (bytes > limits.replyBytes) break;
      restartTimer('service');
    }
    if (bytes <= limits.replyBytes) return;
    log(`warning: ${tooLarge}`);
    // The viewer has the same size limit, and disconnects with "too large" once the excess bytes reach it.
    // Destroying the response at once could lose those bytes.
    await sleep(limits.silence, null, { signal });
    response.destroy();
  }

  try {
    const { method } = request;
    restartTimer('service');
    const body = method === 'POST' ? await readBody(request, limits.requestBytes) : undefined;
    const options = { method, headers: upstreamHeaders(request), signal };
    const reply = await requestUpstream(api + request.url, options, body);
    if (Number(reply.headers['content-length']) > limits.replyBytes)
      throw new ProxyError(502, tooLarge, { [tooLargeHeader]: 'true' });
    response.statusCode = reply.statusCode ?? 502;
    for (const [name, value = ''] of Object.entries(reply.headers))
      if (forwardedReplyHeaders.includes(name)) response.setHeader(name, value);
    await pipeline(limitedBody(reply), response, { signal });
  } catch (error) {
    if (readerLeft || bytes > limits.replyBytes) return;
    const { status, message, headers } =
      [signal.reason, error].find((cause) => cause instanceof ProxyError) ??
      new ProxyError(502, `The request to the service failed: ${reasonFor(error)}.`);
    if (status >= 500) log(`warning: ${message}`);
    // A response that has begun is destroyed and not ended, so that the viewer can't take it for a complete one.
    if (response.headersSent || response.destroyed) return void response.destroy();
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(JSON.stringify({ errCode: 'VIEWER_PROXY', errDetail: message }));
    request.resume();
  } finally {
    clearTimeout(timer);
  }
}

/** Forwards the viewer's six operations to the service, and passes every other request to `next`. */
export function proxy(options: ProxyOptions): Middleware {
  const isOperation = operationMatcher(options.config);
  return (request, response, next) => {
    if (!isOperation(request.method ?? '', request.url ?? '')) return next();
    void forward(request, response, options);
  };
}
