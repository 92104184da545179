// A stand-in for the share service, for the demo, `npm run dev` and the tests.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { defaults } from '../lib/core/config/settings.ts';
import { errorReply, replyTo, type DemoReply } from './replies.ts';
import type { SampleShare } from './samples/types.ts';

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

const sharePath = new RegExp(
  `^${defaults.apiPrefix}/shares/public/([^/]+)(?:/(vuls|exploit-chains)/([^/]+))?$`,
);
const maxBytes = 16_384;

async function answer(
  shares: SampleShare[],
  request: IncomingMessage,
  [, share = '', folder, id = '']: RegExpExecArray,
): Promise<DemoReply> {
  const isPost = request.method === 'POST';
  if (!isPost && (request.method !== 'GET' || folder === 'exploit-chains'))
    return errorReply(405, 'METHOD_NOT_ALLOWED', 'This operation takes another method.');
  const ids = { shareId: decodeURIComponent(share), folder, vulId: decodeURIComponent(id) };
  if (!isPost) return replyTo(shares, { ...ids, code: undefined });

  const body = await json(limitedBody(request));
  if (typeof body !== 'object' || body === null) throw new TypeError('The body is no object.');
  return replyTo(shares, { ...ids, code: Reflect.get(body, defaults.codeField) });
}

/** Reads to the end even when the body is too long, so that the error response can still be sent. */
async function* limitedBody(request: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const data of request) {
    bytes += data.length;
    if (bytes <= maxBytes) yield data;
  }
  if (bytes > maxBytes) throw new RangeError('The body is too long.');
}

function send(response: ServerResponse, { status, body }: DemoReply): void {
  response.statusCode = status;
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.setHeader('Cache-Control', 'no-store');
  response.end(JSON.stringify(body));
}

/** The service's six operations, under the default prefixes. Any other path goes to `next`. */
export function shareService(shares: SampleShare[]): Middleware {
  return (request, response, next) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === defaults.publishableKeyPath)
      return send(response, errorReply(404, 'NO_IDP', 'The demo has no identity provider.'));
    const match = sharePath.exec(path);
    if (!match) return next();
    void answer(shares, request, match)
      .catch(() =>
        errorReply(
          400,
          'BAD_REQUEST',
          'Ids must be percent-encoded, and a body a small JSON object.',
        ),
      )
      .then((reply) => send(response, reply));
  };
}
