// The request handler of `serve`: the service's operations first, then the site's files.
import compression from 'compression';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import type { Middleware } from '../../demo/service.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { dotStep } from '../../lib/core/service/operations.ts';
import { fileHeaders, securityHeaders, type HeaderSet } from '../hosting/headers.ts';
import type { Logo } from '../hosting/logo.ts';
import { hashLinkFor } from './redirect.ts';

export interface AppOptions {
  siteDir: string;
  /** What config.json holds. */
  published: Partial<Config>;
  configHeaders?: HeaderSet;
  logo: Logo | null;
  /** The proxy or the demo service. Absent when browsers call the service directly. */
  service?: Middleware;
  pagePolicy(): Promise<string>;
  log(line: string): void;
}

/** For every response but the page: an SVG logo or a service's reply, opened directly, must not run scripts here. */
const sandboxPolicy = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/**
 * No file of the site needs an escape, a doubled slash or a trailing slash. sirv could resolve such a path to
 * index.html, which would then be sent without its policy.
 */
function isCanonical(path: string): boolean {
  if (path === '/') return true;
  if (!path.startsWith('/') || path.endsWith('/') || path.includes('//')) return false;
  return !/[%\\#]/.test(path) && !dotStep.test(path);
}

function setHeaders(response: ServerResponse, headers: HeaderSet): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

function sendText(
  response: ServerResponse,
  status: number,
  text: string,
  headers?: HeaderSet,
): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    ...headers,
  });
  response.end(`${text}\n`);
}

export function createApp(app: AppOptions): RequestListener {
  // The types of `compression` ask for Express, though it needs only node:http. TypeScript checks a method's
  // parameters loosely, so declaring it as one avoids a cast.
  const compressor: {
    apply(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  } = { apply: compression() };
  // Without `dev`, sirv lists the files once and crashes on one that a rebuild has removed.
  const sendFile = sirv(app.siteDir, { dev: true, etag: true, extensions: [] });
  const service: Middleware = app.service ?? ((_request, _response, next) => next());

  async function serveSite(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request;
    const [path = ''] = url.split('?');
    const notFound = (): void => sendText(response, 404, 'Not found');
    if (method !== 'GET' && method !== 'HEAD')
      return sendText(response, 405, 'Method not allowed', { Allow: 'GET, HEAD' });
    if (path === '/healthz') return sendText(response, 200, 'ok');
    const location = hashLinkFor(url);
    if (location) return sendText(response, 302, 'Found', { Location: location });
    if (!isCanonical(path)) return notFound();

    setHeaders(response, fileHeaders(path));
    if (path === '/config.json') {
      setHeaders(response, { 'Content-Type': 'application/json', ...app.configHeaders });
      return void response.end(JSON.stringify(app.published));
    }
    if (app.logo && path === `/${app.logo.path}`)
      return void response.setHeader('Content-Type', app.logo.type).end(app.logo.bytes);
    if (path === '/' || path === '/index.html') {
      response.setHeader('Content-Security-Policy', await app.pagePolicy());
      request.url = '/index.html';
    }
    if (path.endsWith('.d.ts')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
    // sirv throws on a range that runs backwards, and no file here is large enough to need ranges.
    delete request.headers.range;
    sendFile(request, response, notFound);
  }

  return (request, response) => {
    setHeaders(response, {
      ...securityHeaders,
      'Content-Security-Policy': sandboxPolicy,
      'Cache-Control': 'no-store',
    });
    const onError = (error: unknown): void => {
      app.log(`error: ${error instanceof Error ? error.message : 'A request failed.'}`);
      if (response.headersSent) response.destroy();
      else sendText(response, 500, 'The site could not be read');
    };
    compressor.apply(request, response, () =>
      service(request, response, () => void serveSite(request, response).catch(onError)),
    );
  };
}
