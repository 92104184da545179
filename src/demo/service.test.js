import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createVite } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { defaults } from '../lib/core/config/settings.ts';
import { createClient } from '../lib/core/service/client.ts';
import { fetchKey } from '../lib/core/service/publishable-key.ts';
import { demoPlugin } from './dev.ts';
import { shareService } from './service.ts';
import { sampleShares } from './shares.ts';

const oddShare = { ...sampleShares[2], id: 'a/b 报告%' };
const service = shareService([...sampleShares, oddShare]);
const server = createServer((request, response) =>
  service(request, response, () => response.writeHead(418).end()),
);
let config;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  config = { ...defaults, baseUrl: `http://127.0.0.1:${server.address().port}` };
});
afterAll(() => server.close());

const call = (path, options) =>
  fetch(`${config.baseUrl}/assess/api/v1/shares/public/${path}`, options);

test.each([...sampleShares.filter(({ expired }) => !expired), oddShare])(
  'the viewer reads all of share $id',
  async ({ id, code = null, findings, chains, isJustScanned }) => {
    const dates = ({ createdAt }) =>
      isJustScanned &&
      createdAt && { createdAt: expect.any(String), updatedAt: expect.any(String) };
    const client = createClient(config, id);
    const { share } = (await client.share({ code })).value;
    expect(share).toMatchObject({ listed: true, total: findings.length });
    expect(share.rows).toHaveLength(findings.length);
    expect(share.chains).toHaveLength(chains.length);
    for (const finding of findings)
      expect((await client.finding(finding.vulId, { code })).value.body).toEqual({
        ...finding,
        ...dates(finding),
      });
    for (const chain of chains)
      expect((await client.chain(chain.vulId, { code })).value.body).toEqual(chain);
  },
);

test('a share lists summaries, and its counts add up', async () => {
  const { vuls, resultsStat, exploitChains } = await (await call('demo')).json();
  const { total, ...counts } = resultsStat;
  expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(total);
  expect(vuls[0]).not.toHaveProperty('description');
  expect(Object.keys(exploitChains[0])).toEqual(['vulId', 'title', 'severity']);
});

test.each([
  ['protected', 'share', undefined, null, 'code-required'],
  ['protected', 'finding', 'v1', null, 'code-required'],
  ['protected', 'chain', 'c1', null, 'code-required'],
  ['protected', 'share', undefined, 'K7QP', 'wrong-code'],
  ['expired', 'share', undefined, null, 'expired'],
  ['nowhere', 'share', undefined, null, 'not-found'],
  ['demo', 'finding', 'c1', null, 'not-found'],
  ['demo', 'chain', 'v1', null, 'not-found'],
])('%s, %s %s, with code %s is refused as %s', async (shareId, kind, id, code, expected) => {
  const client = createClient(config, shareId);
  const result = await (id ? client[kind](id, { code }) : client.share({ code }));
  expect(result.failure.kind).toBe(expected);
});

test.each([
  ['a GET for a chain', 'demo/exploit-chains/c1', {}, 405],
  ['a DELETE', 'demo', { method: 'DELETE' }, 405],
  ['a chain with no body', 'demo/exploit-chains/c1', { method: 'POST' }, 400],
  ['a body of null', 'demo', { method: 'POST', body: 'null' }, 400],
  ['a long body', 'demo', { method: 'POST', body: '{}' + ' '.repeat(100_000) }, 400],
  ['a broken escape', '%zz', {}, 400],
])('%s gets an error body', async (_name, path, options, status) => {
  const response = await call(path, options);
  expect(response.status).toBe(status);
  expect(await response.json()).toHaveProperty('errDetail');
});

test('there is no key, and other paths are passed on', async () => {
  expect(await fetchKey(config)).toEqual({ problem: 'missing' });
  expect((await call('demo/other')).status).toBe(418);
});

test('the dev server offers the shares and serves them', async () => {
  const vite = await createVite({
    configFile: false,
    plugins: [demoPlugin()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const dev = createServer(vite.middlewares);
  onTestFinished(() => dev.close() && vite.close());
  await once(dev.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${dev.address().port}`;

  const response = await fetch(`${url}/config.json`);
  expect(await response.json()).toEqual({});
  const offer = JSON.parse(decodeURIComponent(response.headers.get('vulshare-demo')));
  expect(offer.shares[1]).toEqual({ id: 'protected', label: sampleShares[1].label, code: 'k7Qp' });
  expect((await fetch(`${url}/assess/api/v1/shares/public/demo`)).status).toBe(200);
});
