import compression from 'compression';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import type { Handler } from '../../demo/service.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { dotStepPattern } from '../../lib/core/service/operations.ts';
import { fileHeaders, securityHeaders, type HeaderSet } from '../hosting/headers.ts';
import type { Logo } from '../hosting/logo.ts';
import { hashAddress } from './redirect.ts';

export interface App {
  siteDir: string;
  /** What config.json holds. */
  published: Partial<Config>;
  configHeaders?: HeaderSet;
  logo: Logo | null;
  service?: Handler;
  pagePolicy(): Promise<string>;
  log(line: string): void;
}

/** A logo or a service's reply that is opened by itself must not run as this origin. */
const inertPolicy = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
const dotStep = new RegExp(dotStepPattern);

function setHeaders(response: ServerResponse, headers: HeaderSet): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

function say(response: ServerResponse, status: number, text: string, headers?: HeaderSet): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    ...headers,
  });
  response.end(`${text}\n`);
}

export function createApp(app: App): RequestListener {
  // Declared as a method, because its types ask for Express though it needs only node:http.
  const compressor: {
    apply(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  } = { apply: compression() };
  // Without `dev`, sirv lists the files once and crashes on one that a rebuild has removed.
  const files = sirv(app.siteDir, { dev: true, etag: true, extensions: [] });
  const service: Handler = app.service ?? ((_request, _response, next) => next());

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request;
    const [path = ''] = url.split('?');
    const notFound = (): void => say(response, 404, 'Not found');
    if (method !== 'GET' && method !== 'HEAD')
      return say(response, 405, 'Method not allowed', { Allow: 'GET, HEAD' });
    if (path === '/healthz') return say(response, 200, 'ok');
    const location = hashAddress(url);
    if (location) return say(response, 302, 'Found', { Location: location });
    // No file of the site needs another spelling, and the page under one would lack its policy.
    if (/\/\/|[%\\#]|\/$/.test(path) && path !== '/') return notFound();
    if (!path.startsWith('/') || dotStep.test(path)) return notFound();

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
    // sirv throws on a range that runs backwards, and no file here is large enough to need one.
    delete request.headers.range;
    files(request, response, notFound);
  }

  return (request, response) => {
    setHeaders(response, {
      ...securityHeaders,
      'Content-Security-Policy': inertPolicy,
      'Cache-Control': 'no-store',
    });
    const failed = (error: unknown): void => {
      app.log(`error: ${error instanceof Error ? error.message : 'A request failed.'}`);
      if (response.headersSent) response.destroy();
      else say(response, 500, 'The site could not be read');
    };
    compressor.apply(request, response, () =>
      service(request, response, () => void answer(request, response).catch(failed)),
    );
  };
}
