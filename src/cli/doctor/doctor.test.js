import { readFile } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyFor, serverOf } from '../../../tests/support/cli/http.ts';
import { unfamiliarServices } from '../../../tests/support/unfamiliar-services.js';
import { checkConfig } from '../../lib/core/config/parse.ts';
import { defaults } from '../../lib/core/config/settings.ts';
import { decodeFinding } from '../../lib/core/decode/finding/finding.ts';
import { createClient } from '../../lib/core/service/client.ts';
import { doctor } from './doctor.ts';

const [open, numbered] = unfamiliarServices;

async function start(service, changes) {
  const running = await service.start(changes);
  onTestFinished(running.stop);
  return { ...running, posts: () => running.requests.filter(({ method }) => method === 'POST') };
}

/** `typed` pairs the start of a question with its answer, and makes the input a terminal. */
async function run(service, api, { code = service.code, typed, given = {}, ...options } = {}) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const output = { stdout: '', stderr: '' };
  stdin.isTTY = Boolean(typed);
  // Node never ends a real standard error.
  stderr.end = () => stderr;
  stdout.on('data', (part) => (output.stdout += part));
  stderr.on('data', (part) => {
    output.stderr += part;
    if (!typed?.[0] || !String(part).includes(typed[0][0])) return;
    const [, answer] = typed.shift();
    setImmediate(() => stdin.write(`${answer}\n`));
  });
  const config = { ...defaults, ...given };
  const settings = {
    share: service.shareId,
    api,
    config,
    given,
    probe: true,
    json: true,
    ...options,
  };
  const env = code ? { VULSHARE_CODE: code } : {};
  const exit = await doctor(settings, { stdin, stdout, stderr, env });
  return { exit, ...output, report: settings.json ? JSON.parse(output.stdout) : null };
}

describe.each(unfamiliarServices)('$name', (service) => {
  const { shareId, code } = service;

  test('the printed config lets the client read the share', async () => {
    const { url } = await start(service);
    const { exit, report } = await run(service, url + service.apiPath);
    expect([exit, report.api, report.config.baseUrl]).toEqual([
      0,
      url,
      service.cors ? url : undefined,
    ]);

    const config = { ...checkConfig(report.config).config, baseUrl: url };
    const client = createClient(config, shareId);
    if (code) {
      expect((await client.share({ code: null })).failure.kind).toBe('code-required');
      expect((await client.share({ code: 'nope' })).failure.kind).toBe('wrong-code');
    }
    const { share } = (await client.share({ code })).value;
    const detail = await client.finding(share.rows[0].id, { code });
    expect(share.title).toBe(service.shareTitle);
    expect(decodeFinding(detail.value.body, share.rows[0].record, config)).toMatchObject({
      title: service.findingTitle,
      description: service.findingDescription,
      severity: { rank: 'high' },
    });
  });

  test('the report ends with the config, and holds no text, id or code', async () => {
    const { url } = await start(service);
    const { stdout, stderr } = await run(service, url + service.apiPath, { json: false });
    expect(checkConfig(JSON.parse(stdout.slice(stdout.indexOf('\n{'))))).toHaveProperty('config');
    expect(stdout).toMatch(/finding\.title +<- \S/);
    const { shareTitle, findingTitle, findingDescription } = service;
    for (const secret of [shareId, code ?? shareId, shareTitle, findingTitle, findingDescription])
      expect(stdout + stderr).not.toContain(secret);
  });
});

describe('the code', () => {
  test('is sent once without leave to probe', async () => {
    const { url, posts } = await start(numbered);
    const { exit, report } = await run(numbered, url, { probe: false });
    expect([exit, posts().length]).toEqual([1, 1]);
    expect(report.notes.join()).toContain('--probe');
  });

  test.each([
    [429, 'limiting requests'],
    [410, 'has expired'],
  ])('is not blamed when the service answers it with a %i', async (status, advice) => {
    const api = await serverOf(({ method }, response) =>
      response.writeHead(method === 'POST' ? status : 401).end('{}'),
    );
    const { exit, report } = await run({ shareId: 's1', code: 'k7Qp' }, api, { probe: true });
    expect([exit, report.notes]).toEqual([1, [expect.stringContaining(advice)]]);
  });

  test.each([
    ['y', 0],
    ['', 1],
  ])('is asked for unseen, and the answer %j decides on probing', async (answer, expected) => {
    const { url } = await start(numbered);
    const typed = [
      ['Extraction code', numbered.code],
      ['The code was refused', answer],
    ];
    const { exit, stderr } = await run(numbered, url, { code: null, probe: false, typed });
    expect([exit, typed]).toEqual([expected, []]);
    expect(stderr).not.toContain(numbered.code);
  });

  test('is not taken from a link, whose host is never called', async () => {
    const { url, posts } = await start(numbered);
    const share = `https://viewer.invalid/#/share/${numbered.shareId}?code=${numbered.code}`;
    const { exit, report } = await run(numbered, url, { share, code: null });
    expect([exit, posts(), report.withoutCode.errorCode]).toEqual([1, [], '1010']);
    expect(report.notes.join()).toContain('VULSHARE_CODE');
  });

  test.each([
    ['a rate limit', [429, {}]],
    ['an error of its own for a wrong code', [500, { data: { errCode: 1011 } }]],
  ])('is tried under no further name after %s', async (_, wrongCode) => {
    const { url, posts } = await start(numbered, { codeField: 'code', wrongCode });
    const { exit } = await run(numbered, url, { code: 'nope' });
    expect([exit, posts().length]).toEqual([1, 2]);
  });
});

test("keeps the operator's settings", async () => {
  const { url } = await start(numbered);
  const given = { codeField: 'password', errorCodes: { 1004: 'not-found' }, brand: { name: 'A' } };
  expect((await run(numbered, url, { given })).report.config).toEqual({
    ...given,
    errorCodes: { 1004: 'not-found', 1010: 'code-required', 1011: 'wrong-code' },
  });
});

test('hides keys that are data', async () => {
  const share = {
    title: 'T',
    vuls: [{ vulId: 'f1', severity: 'low' }],
    countByCategory: { PathTraversal: 1 },
    owners: { alice: { id: 1 } },
    'admin@shop.example': true,
    '/admin/export': 1,
    越权访问: 1,
    '\u001b[2J': 1,
    scanMode: 'deep',
  };
  const { url } = await start(open, { share });
  expect((await run(open, url)).report.share.leftOver).toEqual([
    'countByCategory.*: number',
    'owners.*.id: number',
    '*: boolean',
    '*: number',
    'scanMode: string',
  ]);
});

test('prints Chinese names as paths that can be used', async () => {
  const chinese = unfamiliarServices.at(-1);
  const share = {
    发现清单: [
      {
        漏洞编号: 'f1',
        问题标题: chinese.findingTitle,
        危害: '高危',
        整改人: 'A',
        附加: { 张三: 1, 所在位置: 'x' },
      },
    ],
  };
  const { url } = await start(chinese, { share });
  const { report } = await run(chinese, url);
  expect(report.config.fields).toMatchObject({
    'share.findings': '发现清单',
    'finding.id': '漏洞编号',
    'finding.severity': '危害',
  });
  expect(report.finding.sources['finding.description']).toBe('问题描述');
  expect(report.finding.leftOver).toEqual([
    '整改人: string',
    '附加.*: number',
    '附加.所在位置: string',
  ]);
});

test('warns that no detail can be fetched when the id has an unknown name', async () => {
  const share = { vuls: [{ ticket: 'f1', title: 'T', severity: 'low' }] };
  const { url } = await start(open, { share });
  const { stdout } = await run(open, url, { json: false });
  expect(stdout).toContain('details can never be fetched. Set "finding.id"');
  expect(stdout).toContain('ticket: string');
  expect(stdout).toContain('The share was read, but only its list');
  const given = { fields: { 'finding.id': 'ticket' } };
  expect((await run(open, url, { given })).stdout).not.toContain('never be fetched');
});

test.each([
  [{}, false],
  [{ 'Access-Control-Expose-Headers': 'Date, retry-after' }, true],
])('with the headers %j, a page may read Retry-After: %j', async (headers, isExposed) => {
  const { url } = await start(open, { headers });
  const { crossOrigin, notes } = (await run(open, url)).report;
  expect([crossOrigin.retryAfter, notes.join().includes('Retry-After')]).toEqual([
    isExposed,
    !isExposed,
  ]);
});

test('does not guess at an empty list, and outlines what it could not read', async () => {
  const { url } = await start(open, { share: { took: 3, pile: { list: [] } } });
  const { exit, report } = await run(open, url);
  expect([exit, report.config.fields]).toEqual([1, undefined]);
  expect(report.reply).toEqual(['took: number', 'pile.list: list']);
});

test('tries its code on a share that answers an empty list without one', async () => {
  const { url } = await start(numbered, {
    noCode: [200, { shareType: 'PRIVATE', data: [], total: 0 }],
  });
  const { exit, report } = await run(numbered, url);
  expect([exit, report.withCode.acceptedAs, report.share.findings]).toEqual([0, 'password', 2]);
});

test('exits 1 and says why for a missing share, a closed port and bad arguments', async () => {
  const { url, stop } = await start(open);
  const noteOf = async (...given) => {
    const { exit, report } = await run(open, ...given);
    return `${exit} ${report.notes[0]}`;
  };
  expect(await noteOf(url, { share: 'other' })).toMatch(/^1 The share was not found/);
  expect(await noteOf(url, { share: 'two words' })).toMatch(/^1 SHARE must be/);
  expect(await noteOf('localhost:1')).toMatch(/^1 --api must be/);
  await stop();
  expect(await noteOf(url)).toMatch(/^1 No connection/);
});

test.each(['', '/oxpecker/api/v1'])('finds the hosted service’s prefix from %j', async (path) => {
  const { url } = await start(open, { prefix: '/oxpecker/api/v1' });
  const { exit, report } = await run(open, url + path);
  expect([exit, report.config]).toEqual([0, { baseUrl: url, apiPrefix: '/oxpecker/api/v1' }]);
});

test.each([404, 401, 500])(
  'Q6: it finds both of the hosted service’s paths where others answer %i, as the docs give them',
  async (status) => {
    const replies = {
      '/oxpecker/api/v1/shares/public/s1': '{"vuls":[{"vulId":"v","severity":"High"}]}',
      '/biz/api/v1/auth/clerk/publishable-key': keyFor('clerk.example.com'),
    };
    const api = await serverOf(({ url }, response) =>
      response.writeHead(url in replies ? 200 : status).end(replies[url] ?? '{}'),
    );
    const { report } = await run({ shareId: 's1' }, api);
    const manual = await readFile(new URL('../../../docs/connecting.md', import.meta.url), 'utf8');
    expect(report.publishableKey).toBe('usable');
    expect(report.config).toEqual(JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]));
  },
);
