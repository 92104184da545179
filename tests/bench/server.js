import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { selfSigned } from '../support/certificate.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  // The service's paths have no extension.
  '': 'application/json',
};

const REFUSAL = gzipSync(
  JSON.stringify({ errCode: 'EXTRACTION_CODE_REQUIRED', errDetail: 'A code is required.' }),
);

/**
 * Serves pairs of path and content, compressed beforehand so that no reply waits for gzip.
 * With a `code`, the service's paths refuse a request that lacks it.
 */
export async function serve(files, { code, http2 } = {}) {
  const replies = new Map(files.map(([path, content]) => [path, gzipSync(content)]));
  const answer = async (request, response) => {
    const [asked] = request.url.split('?');
    const path = asked === '/' ? '/index.html' : asked;
    if (!replies.has(path)) return void response.writeHead(404).end();
    const isRefused = code && extname(path) === '' && !(await text(request)).includes(code);
    const body = isRefused ? REFUSAL : replies.get(path);
    response.writeHead(isRefused ? 403 : 200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'content-length': body.length,
      // As `serve` and the recipes do.
      ...(path.includes('/immutable/') && { 'cache-control': 'max-age=31536000, immutable' }),
    });
    response.end(body);
  };
  // Browsers speak HTTP/2 only over TLS.
  const server = http2 ? createSecureServer(selfSigned(), answer) : createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `${http2 ? 'https' : 'http'}://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections?.();
    },
  };
}
