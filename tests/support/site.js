import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import sirv from 'sirv';
import { flawsOf } from '../../src/demo/generator/flaws.ts';
import { findingOf, scanOf } from '../../src/demo/generator/scan.ts';
import { shareService } from '../../src/demo/service.ts';
import { sampleShares } from '../../src/demo/shares.ts';
import { buildFolder, listen } from './servers.js';

export const sharesPath = '/assess/api/v1/shares/public/';
export const keyPath = '/biz/api/v1/auth/idp/publishable-key';

export function answer(response, status, body, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** A plain file server for `build/`, with the demo service beside it. A test may change any of it. */
export async function startSite() {
  const files = sirv(buildFolder, { dev: true });
  const replies = new Map();
  const requests = { begun: 0, ended: 0 };
  const site = {
    shares: structuredClone(sampleShares),
    /** An object, the file's exact text, or undefined for no file. */
    config: undefined,
    folder: '/',
    /** Every request to the service: `{ method, path, body, token }`, the path from the share's id on. */
    calls: [],
    /** Every other request's path. */
    fetched: [],
    /** Runs before each request is answered, and may answer it by returning true. */
    before: async () => false,
    /** `reply` is a body, or a function of the response and the call. */
    reply(path, reply, status = 200) {
      replies.set(
        path,
        typeof reply === 'function' ? reply : (response) => answer(response, status, reply),
      );
    },
    restore: (path) => replies.delete(path),
    /** Adds a share that the demo service then serves. */
    share(id, findings, rest = {}) {
      const share = { id, record: { title: 'Test share' }, findings, chains: [], ...rest };
      site.shares.push(share);
      return share;
    },
    callsTo: (path) => site.calls.filter((call) => call.path === path),
    /** Waits for half a second with no request. Playwright's "networkidle" comes only once for each load. */
    async quiet() {
      let ended;
      do {
        ({ ended } = requests);
        await pause(500);
      } while (requests.begun > ended);
    },
    link: (hash = '#/') => `${site.url}${site.folder}${hash}`,
  };

  async function handleService(request, response) {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', 'content-type, authorization');
    if (request.method === 'OPTIONS') return response.end();
    const { method, url, headers } = request;
    // A page that is left may hang up halfway through its request.
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const call = { method, path: url.replace(sharesPath, ''), body, token: headers.authorization };
    site.calls.push(call);
    if (await site.before(call, response)) return;
    if (replies.has(call.path)) return replies.get(call.path)(response, call);
    const replayed = {
      method,
      url,
      async *[Symbol.asyncIterator]() {
        yield Buffer.from(call.body);
      },
    };
    shareService(site.shares)(replayed, response, () => answer(response, 404, {}));
  }

  const server = await listen(async (request, response) => {
    requests.begun++;
    response.on('close', () => requests.ended++);
    if (request.url.startsWith(sharesPath) || request.url === keyPath)
      return handleService(request, response);
    site.fetched.push(request.url);
    if (await site.before({ file: request.url }, response)) return;
    if (!request.url.startsWith(site.folder)) return answer(response, 404, {});
    request.url = request.url.slice(site.folder.length - 1);
    if (request.url === '/config.json' && site.config !== undefined)
      return answer(response, 200, site.config);
    files(request, response);
  });
  return Object.assign(site, server);
}

/** Holds back the requests that match until `release` is called. */
export function holdBack(site, matches) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = async (call) => void (matches(call) && (await released));
  return release;
}

/** Makes each detail wait a moment, and answers the most that were ever waiting together. */
export function watchConcurrency(site) {
  let waiting = 0;
  let most = 0;
  site.before = async ({ path }) => {
    if (!path?.includes('/')) return;
    most = Math.max(most, ++waiting);
    await pause(150);
    waiting--;
  };
  return () => most;
}

/** The demo's generated findings, with an id, a name and a text that a test can spell. */
export function findingsOf(count, more = () => ({})) {
  const scan = scanOf(0, count > 100);
  return flawsOf(count).map((flaw, index) => ({
    ...findingOf({ ...flaw, isWithheld: false }, scan),
    vulId: `f${index + 1}`,
    category: `Weakness ${index + 1}`,
    severity: 'high',
    apiPath: `/path/${index + 1}`,
    description: `About number ${index + 1}.`,
    ...more(index + 1),
  }));
}
