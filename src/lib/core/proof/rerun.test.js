import fc from 'fast-check';
import { execFile } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../../scripts/shell.js';
import { listen } from '../../../../tests/support/servers.js';
import { rerunOf } from './rerun.ts';

const mine = 'http://localhost:8080/shop';
const ofScript = (script, url = null, chosen = undefined) =>
  rerunOf({ script, request: null }, { url, method: null }, mine, chosen);

describe('a script', () => {
  test('gets the reader’s address wherever the test host was, and nothing else changes', () => {
    const scriptFor = (base, origin, host) =>
      `get("${base}/api/a", {"Origin": "${origin}", "Referer": "${base}/", "Host": "${host}"},\r\n` +
      '  "https://t-1.test.example.evil.example", "https://t-1.test.example:6379", "$& $1")';
    const tested = 'https://t-1.test.example';
    expect(ofScript(scriptFor(tested, tested, 't-1.test.example'), '/api/a').text).toBe(
      scriptFor(mine, 'http://localhost:8080', 'localhost:8080'),
    );
  });

  test.each([
    [
      'the endpoint follows it',
      'p = "http://127.0.0.1:6379/"\nget("http://127.0.0.1:81/fetch", p)',
      '/fetch',
    ],
    [
      'it is named as the base',
      'p = "http://127.0.0.1:6379/"\nBASE_URL = "http://127.0.0.1:81"',
      null,
    ],
    [
      'the endpoint is on it',
      'p = "http://127.0.0.1:6379/"; u = "http://127.0.0.1:81"',
      'http://127.0.0.1:81/a',
    ],
  ])('keeps a payload’s host, and replaces the other because %s', (_, script, url) => {
    const { text, testHost, toReplace } = ofScript(script, url);
    expect(testHost).toBe('http://127.0.0.1:81');
    expect(text).toBe(script.replace(testHost, mine));
    expect(toReplace).toContain('127.0.0.1:6379');
  });

  test.each([
    ['a comment', '# See https://owasp.example/ssrf\nURL = "TESTED"'],
    ['a forged header', `curl -H 'Host: evil.example' TESTED/reset`],
    ['a namespace', '<html xmlns="http://www.w3.example/1999/xhtml"><form action="TESTED/a">'],
    ['a variable of the payload', 'target_url = "http://intranet.example/"\nurl = "TESTED"'],
    ['a parameter', `curl -d 'u=http://intranet.example/' \\\n  'TESTED/api/preview'`],
  ])('leaves the address in %s alone', (_, script) => {
    expect(ofScript(script.replace('TESTED', 'http://lab.example:8443'), '/api/preview').text).toBe(
      script.replace('TESTED', mine),
    );
  });

  test.each([
    ['POST /api/preview HTTP/1.1\nHost: TESTED\n\nurl=http://intranet.example/'],
    [`curl TESTED/api/preview -d 'url=http://intranet.example/'`],
  ])('finds a host with no scheme in %j', (script) => {
    expect(ofScript(script.replace('TESTED', 'lab.example:8443'), '/api/preview').text).toBe(
      script.replace('TESTED', 'localhost:8080'),
    );
  });

  test('whose port and scheme stand apart gets the name alone, and has those picked out', () => {
    const script =
      'HOST = "lab.example"\nPORT = 8443\nget(f"https://{HOST}:{PORT}/a", {"u": "http://intranet.example/"})';
    const { text, toReplace } = ofScript(script);
    expect(text).toBe(script.replace('lab.example', 'localhost'));
    expect(toReplace).toEqual(
      expect.arrayContaining(['PORT = 8443', 'https://', 'intranet.example']),
    );
    expect(ofScript('BASE = f"https://lab.example:{PORT}"').text).toBe(
      'BASE = f"http://localhost:{PORT}"',
    );
  });

  test('is unchanged where its only address may be the payload', () => {
    const script = 'send(sys.argv[1], {"url": "http://intranet.example/"})';
    expect(ofScript(script)).toMatchObject({
      text: script,
      testHost: undefined,
      candidates: ['http://intranet.example'],
    });
  });

  test('does not get the reader’s path twice', () => {
    expect(ofScript('get("http://lab.example/shop/a")').text).toBe(`get("${mine}/a")`);
  });

  test('takes the reader’s word on which host was tested', () => {
    const script = 'a("http://one.example"); b("http://two.example")';
    expect(ofScript(script, null, 'http://two.example')).toMatchObject({
      text: `a("http://one.example"); b("${mine}")`,
      candidates: ['http://one.example', 'http://two.example'],
    });
  });

  test('with no host in it is said to be unchanged', () => {
    expect(ofScript('get(sys.argv[1])', 'https://t.example/a').testHost).toBeUndefined();
  });

  test('has its sessions and other hosts picked out, but not a browser’s version', () => {
    const session = '5F1C9A7E3B2D48E6A0C4D8B1F7E93A26';
    const { toReplace } = ofScript(
      `curl https://t.example/a?u=http%3A%2F%2Fcallback.example -b SID=${session} -A Chrome/131.0.0.0 -d ip=10.1.2.3`,
    );
    expect(toReplace.sort()).toEqual(['10.1.2.3', session, 'callback.example']);
  });
});

describe.skipIf(!findProgram(['curl']))('a recorded request, as a command', () => {
  /** Runs each command in a shell against a server of this test's own, and gives what arrived. */
  async function sender() {
    const arrived = [];
    const server = await listen(async (request, response) => {
      const { method, url, headers } = request;
      arrived.push({ method, url, headers, body: (await buffer(request)).toString() });
      response.writeHead(200, { 'Content-Length': 2 }).end('ok');
    });
    onTestFinished(server.stop);
    return async (shell, { url = '/a', method = 'POST', headers = null, body = null }) => {
      const proof = { script: null, request: { headers, body } };
      const rerun = rerunOf(proof, { url, method }, server.url);
      expect(rerun.text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      await promisify(execFile)(shell, ['-c', rerun.text], { env: { PATH: process.env.PATH } });
      expect(arrived).toHaveLength(1);
      return { ...arrived.pop(), altered: rerun.altered };
    };
  }

  const pieces = [
    "'",
    '"',
    '\\',
    '\\n',
    '\\c',
    '$(echo X)',
    '`echo X`',
    '$HOME',
    '!!',
    ';',
    '&',
    '|',
    '%s',
    '@',
    '-',
    '#',
    ' x',
    '{1,2}',
    '[1-2]',
  ];
  const textOf = (parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1 }).map((all) => all.join(''));

  test.each(['sh', 'bash'])('carries any text as data, in %s', async (shell) => {
    const send = await sender();
    const unseen = ['\n', '\r\n', '\t', '\0', '\x03', '\x1b[201~', '\u202e', '中', '7'];
    await fc.assert(
      fc.asyncProperty(textOf([...pieces, ...unseen]), textOf(pieces), async (body, text) => {
        const query = text.replace(/[# ]/g, '');
        const headers = JSON.stringify({ 'X-Note': `a${text}` });
        const got = await send(shell, {
          url: `https://t.example/a/../b?q=${query}`,
          headers,
          body,
        });
        expect(got).toMatchObject({
          url: `/a/../b?q=${query}`,
          body,
          headers: { 'x-note': `a${text}` },
        });
      }),
      { seed: 28, numRuns: 30 },
    );
  });

  test('can’t be made to read a file, add a header or go to another host', async () => {
    const send = await sender();
    const headers = JSON.stringify({
      '@/etc/hostname': 'x',
      'X-Split': 'a\r\nX-Added: b',
      'X-Empty': '',
      Host: 't.example',
      'Content-Length': '9999',
    });
    const got = await send('sh', {
      url: '@localhost/a b',
      method: 'GET /x',
      headers,
      body: '@/etc/hostname',
    });
    expect(got).toMatchObject({
      method: 'POST',
      url: '/@localhost/a%20b',
      body: '@/etc/hostname',
      headers: {
        'x-split': 'a%0D%0AX-Added: b',
        'x-empty': '',
        host: expect.stringMatching(/^(127|localhost)/),
      },
      altered: ['@/etc/hostname', 'X-Split'],
    });
    expect(got.headers).not.toHaveProperty('x-added');
  });

  test('sends HEAD without waiting for a body', async () => {
    expect(await (await sender())('sh', { method: 'head' })).toMatchObject({ method: 'HEAD' });
  });

  test('says that it lacks headers whose form is not known', () => {
    const proof = { script: null, request: { headers: '[["Cookie", "a=b"]]', body: null } };
    expect(rerunOf(proof, { url: '/a', method: null }, mine)).toMatchObject({
      lacksHeaders: true,
      altered: [],
    });
  });

  test('takes headers as lines too, and moves those that name the test host', async () => {
    const headers = 'Referer: https://t.example/cart\r\nCookie: a=b: c\r\n';
    const got = await (await sender())('sh', { url: 'https://t.example/a', headers });
    expect(got.headers).toMatchObject({
      referer: `http://${got.headers.host}/cart`,
      cookie: 'a=b: c',
    });
  });
});
