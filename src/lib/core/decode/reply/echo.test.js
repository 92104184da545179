import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finding, share } from '../../../../../tests/support/answers.js';
import { english, snapshotFrom } from '../../../../../tests/support/snapshots.ts';
import { large } from '../../../../demo/generator/shares.ts';
import { shareBody } from '../../../../demo/replies.ts';
import { formats, writeFile } from '../../export/write-file.ts';
import { decodeFinding } from '../finding/finding.ts';

const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };

const code = 'k7Qp';

test.each([
  { extractionCode: code, vuls: [one] },
  { code, vuls: [one] },
  { code: 0, message: `opened with ${code}`, data: { Extraction_Code: code, vuls: [one] } },
  { data: JSON.stringify({ extractionCode: code, vuls: [one] }) },
  { request: { body: JSON.stringify({ password: code }) }, vuls: [one] },
  { shareUrl: `https://a.example/s?code=${code}`, vuls: [one] },
  { warnings: [`${code} expires soon`], accessCode: [code], vuls: [one] },
  { vuls: [{ ...one, extractionCode: code, shareLink: `/s?pwd=${code}` }] },
  { unlockWord: code, vuls: [one] },
])('is gone from %j', async (body) => {
  const { value } = await share(200, body, { code, codeField: 'unlockWord' });
  expect(value.share.rows).toHaveLength(1);
  expect(value.reply.removed).not.toEqual([]);
  expect(JSON.stringify(value)).not.toContain(code);
});

test.each([
  [403, { message: 'a&b/"c is wrong' }],
  [403, { errors: [{ detail: `${encodeURIComponent('a&b/"c')} is wrong` }] }],
  [400, 'bad value a&b/"c'],
  [200, '<p>a&b/"c</p>'],
  [200, { surprise: { deep: 'is a&b/"c' } }],
])('is gone from the failure of %i %j', async (status, body) => {
  const { failure } = await share(status, body, { code: 'a&b/"c' });
  expect(JSON.stringify(failure)).toContain('•••');
  expect(JSON.stringify(failure)).not.toMatch(/a(&|%26)b/);
});

test('is dropped when the service sends it unasked, as is an echoed token', async () => {
  const body = { extractionCode: code, authorization: 'Bearer t.o.k', vuls: [one] };
  expect((await share(200, body, { token: 't.o.k' })).value.reply.body).toEqual({ vuls: [one] });
});

test("is never taken out of a finding's text", async () => {
  const evidence = {
    message: 'PIN 1234',
    url: '/login?pin=1234',
    password: '1234',
    pocScript: '1234',
    request: { code: '1234', message: '1234' },
  };
  const texts = [
    { ...one, ...evidence },
    { id: 'v1', title: 'T', ...evidence },
  ].map((record) => JSON.stringify(record, null, 1));
  for (const text of texts) {
    expect((await finding(200, text, { code: '1234' })).value.text).toBe(text);
    expect((await share(200, `{"data":[${text}]}`, { code: '1234' })).value.reply.removed).toEqual(
      [],
    );
  }
});

test.each([
  [
    { publicUrl: 'https://a.example/s?code=Zx9Kq&lang=en' },
    { publicUrl: 'https://a.example/s?code=•••&lang=en' },
  ],
  [{ shareText: '提取码：Zx9Kq' }, { shareText: '提取码：•••' }],
  [{ settings: { password: 'Zx9Kq', views: 3 } }, { settings: { views: 3 } }],
  [{ description: 'Open it with ZX9KQ.' }, { description: 'Open it with •••.' }],
  [{ codes: { Zx9Kq: 'valid' } }, { codes: {} }],
  [{ history: [['Zx9Kq', 'Zx9Kqq']] }, { history: [[null, 'Zx9Kqq']] }],
])('under a new name, %j becomes %j', async (echo, left) => {
  const { reply } = (await share(200, { ...echo, vuls: [one] }, { code: 'Zx9Kq' })).value;
  expect(JSON.parse(reply.text)).toEqual({ ...left, vuls: [one] });
});

test.each([
  ['Zq7xW9', { request: { extractionCode: 'Zq7xW9', page: 1 } }, { request: { page: 1 } }],
  ['1234', { response: [{ extraction_code: 1234 }] }, { response: [{}] }],
  ['Zq7xW9', { request: '{"accessCode":"Zq7xW9"}' }, { request: '{}' }],
  ['830417', { message: 'ok, code 830417' }, { message: 'ok, code •••' }],
  ['830417', { url: 'https://a.example/s/s1#830417' }, { url: 'https://a.example/s/s1#•••' }],
  ['1234', { link: 'https://a.example/s/s1/1234' }, { link: 'https://a.example/s/s1/•••' }],
])('with the code %s, a detail’s %j becomes %j', async (code, echo, left) => {
  const { text } = (await finding(200, { ...one, ...echo }, { code })).value;
  expect(JSON.parse(text)).toEqual({ ...one, ...left });
});

test('a detail loses its `sharePassword`', async () => {
  const { value } = await finding(200, { ...one, sharePassword: 'Zx9Kq' }, { code: 'Zx9Kq' });
  expect([value.body, value.removed]).toEqual([one, ['sharePassword']]);
});

test.each([
  [
    '1234',
    { total: '1234', taskId: '1234', views: 1234, vulIds: ['1234'], exploitChains: ['1234'] },
  ],
  ['1234', { data: [{ id: '1234', name: 'PIN 1234', line: '1234', apiPath: '/a?code=1234' }] }],
  ['high', { status: 'high', vuls: [{ ...one, category: 'high', riskLevel: 'high' }] }],
  [
    '1234',
    { rows: [{ ref: '1234', seen: 'code: 1234', severity: 'low' }] },
    { 'finding.id': 'ref', 'finding.poc': 'seen' },
  ],
])('with the code %s, %j is untouched', async (code, body, fields = {}) => {
  expect((await share(200, body, { code, fields })).value.reply.removed).toEqual([]);
});

test('planted anywhere outside the evidence, it is in no export, and no finding changes', async () => {
  const findings = large.findings.filter(({ sink }) => sink).slice(0, 3);
  const echoes = [
    (code) => code,
    (code) => `Extraction code: ${code}`,
    (code) => `链接已生成，提取码：${code}（7天内有效）`,
    (code) => `The password is ${code}.`,
    (code) => `https://a.example/open?lang=en&k=${encodeURIComponent(code)}#top`,
    (code) => [code],
    (code) => JSON.stringify({ given: code }),
  ];
  const key = fc.constantFrom(
    ...'note extra settings meta link text pwd secret value info 备注 params'.split(' '),
  );
  const plant = fc.record({
    reply: fc.nat(findings.length),
    inRow: fc.boolean(),
    path: fc.array(key, { maxLength: 3 }),
    echo: fc.constantFrom(...echoes),
  });
  const known = (body) => ({ ...decodeFinding(body, undefined, { fields: {} }), other: null });

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('Zx9Kq', '739184', 'qwzx', 'a&b+c9Z', 'high', '1'),
      fc.array(plant, { minLength: 1, maxLength: 6 }),
      key,
      async (code, plants, name) => {
        const bodies = structuredClone([
          shareBody({ ...large, findings, chains: [] }),
          ...findings,
        ]);
        plants.forEach(({ reply, inRow, path, echo }, index) => {
          const holder = reply === 0 && inRow ? bodies[0].data[0] : bodies[reply];
          holder[`x${index}`] = [name, ...path].reduce(
            (value, step) => ({ [step]: value }),
            echo(code),
          );
        });
        const opened = (await share(200, bodies[0], { code })).value;
        const details = await Promise.all(
          bodies.slice(1).map(async (body) => (await finding(200, body, { code })).value),
        );
        expect(details.map(({ body }) => known(body))).toEqual(findings.map(known));
        expect(opened.share.rows.map(({ id, severity }) => [id, severity.word])).toEqual(
          findings.map(({ vulId, severity }) => [vulId, severity]),
        );
        // These two are all over any report, so only the findings can be checked.
        if (code === 'high' || code === '1') return;
        const snapshot = {
          ...snapshotFrom({ findings }),
          share: opened.reply,
          findings: new Map(details.map((reply, index) => [findings[index].vulId, reply])),
        };
        for (const format of formats) {
          const text = await (await writeFile(format, snapshot, english)).blob.text();
          expect(text).toContain(findings[0].vulId);
          expect(text).not.toMatch(/Zx9Kq|739184|qwzx|c9Z/);
        }
      },
    ),
    { seed: 12, numRuns: 120 },
  );
});
