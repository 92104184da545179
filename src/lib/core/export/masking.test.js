import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../../tests/support/answers.js';
import { retestOf } from '../../../../tests/support/retests.js';
import { madeUpSecret } from '../../../../tests/support/secrets.js';
import {
  english,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { finish } from '../../../../tests/support/work.js';
import { large } from '../../../demo/generator/shares.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { replyText } from '../checklist/reply.ts';
import { checklistFile } from '../i18n/en/checklist-file.ts';
import { contentsOf } from '../document/contents.ts';
import { summaryText } from '../document/summary.ts';
import { retestCsv } from '../retest/csv.ts';
import { retestReport } from '../retest/report.ts';
import { agentTaskOf } from '../ticket/agent-task.ts';
import { maskedSubject } from '../ticket/masked-subject.ts';
import { ticketOf } from '../ticket/ticket.ts';
import { ticketsOf } from '../ticket/tickets.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { htmlOf } from './formats/html/element.ts';
import { pageOf } from './formats/html/page.ts';
import { fittedMarkdown, ticketMarkdown } from './formats/markdown/ticket.ts';
import { formats } from './write-file.ts';

const { messages } = english;
const linkTo = (key) => `https://viewer.example/#/share/s1/vuls/${key}`;

/** Every text that can leave the viewer, but the snapshot, by its name. */
async function outputsOf(snapshot, given = {}) {
  const options = { ...english, linkTo, ...given };
  const contents = await contentsOf(snapshot, options, createYieldToMain());
  const [lead, ...others] = contents.unmaskedFindings.values();
  const subject = { lead, others, place: lead.finding.url, unplaced: 0 };
  const { share } = await contentsOf(
    snapshot,
    { ...options, isUnmasked: true },
    createYieldToMain(),
  );
  const setting = { ...options, share, receivedAt: '', filter: null };
  const masked = finish(
    maskedSubject(subject, setting, { shareId: snapshot.shareId, isPublic: false }),
  );
  const passedOn = options.isUnmasked ? [subject, setting] : masked;
  const codes = new Map([['s1', options.code]]);
  const marks = Object.fromEntries(options.marks);
  const retest = retestOf(snapshot, snapshot, marks, { isUnmasked: options.isUnmasked, codes });
  const outputs = {
    tickets: [...ticketsOf(contents).tickets]
      .map(({ ticket }) => ticketMarkdown(ticket, messages))
      .join(),
    ticket: ticketMarkdown(ticketOf(...passedOn), messages),
    task: fittedMarkdown(agentTaskOf(...passedOn), messages),
    reply: replyText(contents, null, checklistFile.reply),
    summary: summaryText(
      await contentsOf(snapshot, { ...options, isSummaryOnly: true }, createYieldToMain()),
    ),
    retestCsv: await (await retestCsv(retest, createYieldToMain())).text(),
    retestPrint: [...pageOf(retestReport(retest), retest.messages)].map(htmlOf).join(''),
  };
  for (const format of formats.filter((each) => each !== 'json'))
    outputs[format] = await textOf(format, snapshot, options);
  return outputs;
}

const namesOf = (outputs, holds) => Object.keys(outputs).filter((name) => holds(outputs[name]));
const maskedFinding = async (fields, options) =>
  (
    await contentsOf(snapshotWith(fields), { ...english, ...options }, createYieldToMain())
  ).findings.get('v1').finding;

test('by default only the snapshot of the large share holds a cookie, and the rest say so', async () => {
  const snapshot = snapshotFrom(large);
  const cookies = [...new Set(JSON.stringify(large).match(/(?<=(SESSIONID|rememberMe)=)\w+/g))];
  const holdsCookie = (text) => cookies.some((cookie) => text.includes(cookie));
  const saysMasked = (text) => text.includes('The saved copy has the exact values.');
  const masked = await outputsOf(snapshot);
  expect(namesOf(masked, holdsCookie)).toEqual([]);
  expect(namesOf(masked, saysMasked)).toEqual(Object.keys(masked));
  const json = await textOf('json', snapshot);
  expect([holdsCookie(json), saysMasked(json)]).toEqual([true, false]);

  const exact = await outputsOf(snapshot, { isUnmasked: true });
  expect(namesOf(exact, holdsCookie).sort()).toEqual([
    'csv',
    'html',
    'markdown',
    'sarif',
    'ticket',
    'tickets',
    'tracker',
  ]);
  expect(namesOf(exact, saysMasked)).toEqual(['summary']);
});

test('a ticket never claims that it holds no secret', async () => {
  const { ticket } = await outputsOf(snapshotWith({ pocScript: 'curl https://t.example' }));
  expect(ticket).toContain('other secrets may remain');
  expect(ticket).not.toMatch(/no (cookie|token|secret)/i);
});

/** A share with a text from `next` in every place that has one. */
function shareWith(next) {
  const advice = () => ({ title: next(), description: next(), use_case: next(), urgency: next() });
  const end = () => ({
    ...{ file: 'src/A.java', method: next(), message: next(), location: { start_line: 2 } },
    code_snippet: `// src/A.java#L1-L2\n1: ${next()}\n2: ${next()}`,
  });
  const common = () => ({
    ...{ title: next(), category: next(), severity: next(), description: next(), impact: next() },
    ...{ location: next(), taskLang: next(), verifyResult: next(), status: next() },
    ...{ apiMethod: next(), apiPath: `/a?q=${next()}`, createdAt: next() },
    [next()]: { list: [next(), { id: next(), file: next() }], json: JSON.stringify([next()]) },
  });
  const findings = [
    {
      ...{ vulId: 'a', ...common(), source: end(), sink: end(), codeSnippet: [next()] },
      ...{ pocScript: next(), pocScriptOutput: next(), references: [next()] },
      fixSuggestion: JSON.stringify({
        ...{ principle: next(), fix_method: next(), confidence: next() },
        code_example: { before: next(), after: next(), explanation: next() },
        ...{ alternatives: [advice()], temp_mitigation: [advice()] },
        references: [{ ...advice(), url: `https://r.example/?${next()}` }],
      }),
    },
    {
      ...{ vulId: 'b', ...common(), fixSuggestion: next() },
      pocScript: JSON.stringify({ postData: { x: next() }, headers: { 'X-A': next() } }),
      pocScriptOutput: JSON.stringify({
        ...{ responses: { original: next(), [next()]: next() }, statusCodes: { original: next() } },
        ...{ reasoning: next(), poc: next() },
      }),
    },
  ];
  const step = (id) => ({
    id,
    title: next(),
    description: next(),
    prerequisites: [next()],
    odd: next(),
  });
  const chain = {
    ...{ vulId: 'c', title: next(), summary: next(), impact: next(), odd: next() },
    nodes: [{ ...step('x'), vulId: 'a' }, step('y')],
    edges: [
      { from: 'x', to: 'y', label: next() },
      { from: 'y', to: next() },
    ],
  };
  const record = { title: next(), projectName: next(), description: next(), odd: next() };
  const marks = new Map([...'ab'].map((key) => [key, { status: 'disputed', note: next() }]));
  const filter = { keys: [...'ab'], description: next() };
  return [snapshotFrom({ record, findings, chains: [chain] }), { marks, filter }];
}

test('a secret of any form, under any label and in any text, is in no output', async () => {
  const label = fc.stringMatching(/^[A-Za-z][\w-]{0,11}$/);
  const settings = [
    (secret) => secret,
    (secret, name) => `${name}: ${secret}`,
    (secret, name) => `${name}=${secret}&a=1`,
    (secret, name) => `{"${name}": "${secret}"}`,
    (secret) => `Then send ${secret}, and wait.`,
    (secret) => `使用${secret}登录`,
  ];
  const plants = fc.array(fc.tuple(madeUpSecret, label, fc.constantFrom(...settings)), {
    minLength: 30,
    maxLength: 30,
  });
  const property = fc.asyncProperty(plants, async (planted) => {
    let count = 0;
    const [snapshot, options] = shareWith(() => {
      const [secret, name, setting] = planted[count++ % planted.length];
      return setting(secret, name);
    });
    // An output may escape a value, change its case or cut it short.
    const bare = (text) => text.toLowerCase().replace(/[^a-z\d]/g, '');
    const pieces = planted.flatMap(([secret]) => bare(secret).match(/.{12}/g));
    const leaks = (text) => pieces.some((piece) => bare(text).includes(piece));
    const { markdown } = await outputsOf(snapshot, { ...options, isUnmasked: true });
    expect(leaks(markdown)).toBe(true);
    const outputs = Object.entries(await outputsOf(snapshot, options));
    const found = outputs.flatMap(([name, text]) => {
      const letters = bare(text);
      return pieces.filter((piece) => letters.includes(piece)).map((piece) => `${name}: ${piece}`);
    });
    expect(found).toEqual([]);
  });
  await fc.assert(property, { seed: 25, numRuns: 25, endOnFailure: true });
});

test('ordinary code, stack traces and payloads come through unchanged', async () => {
  const words =
    'user order invoice upload token session password query filter request xml json http admin export cache job log proxy key'.split(
      ' ',
    );
  const name = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 });
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const line = fc.tuple(name, name, fc.nat(9999)).chain(([one, other, number]) => {
    const [type, method] = [one.map(capital).join(''), `get${other.map(capital).join('')}`];
    return fc.constantFrom(
      `${type} my${method.slice(3)} = this.${method}(request, ${number});`,
      `\tat com.example.${one.join('.')}.${type}Impl$$Lambda$${number}/0x0000000800c4b440.${method}(${type}.java:${number})`,
      `  File "/usr/lib/python3.11/site-packages/${one.join('_')}/v2/${other.join('_')}.py", line ${number}, in ${other.join('_')}`,
      `static final int ${one.join('_').toUpperCase()}_LIMIT = ${number};`,
      `GET /api/v1/${one.join('-')}/17942659731482${number}/${other.join('/')}?sort=${method} HTTP/1.1`,
      `id=${number}' AND 1=2 UNION SELECT ${one.join('_')} FROM information_schema.${other.join('_')}-- -`,
      `q=${encodeURIComponent(`' OR ${one.join('_')} LIKE '%a%' AND SLEEP(${number})#`)}`,
      `f=${'..%252f'.repeat(one.length)}WEB-INF%2fclasses%2f${type}.class`,
      `<img src=x onerror="${method}(document.cookie)">${'A'.repeat(number % 99)}`,
      `\${T(java.lang.Runtime).getRuntime().exec('cat /etc/passwd')} {{${one.join('.')}.__class__.__mro__}}`,
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.6778.86 Safari/537.36',
      `CVE-2021-${number} GHSA-jfh8-c2jp-5v3q PBKDF2WithHmacSHA256 TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 2026-11-12T09:30:00.000Z 0.14285714285714285`,
    );
  });
  const property = fc.asyncProperty(fc.array(line, { minLength: 1 }), async (lines) => {
    const text = lines.join('\n');
    const fields = { pocScript: text, pocScriptOutput: text, odd: lines };
    expect(await maskedFinding(fields)).toEqual(await maskedFinding(fields, { isUnmasked: true }));
  });
  await fc.assert(property, { seed: 25, numRuns: 300 });
});

test.each(casesOf('pocs'))(
  'the PoC “$name” loses its secrets, and keeps what can be read',
  async ({ script, output, secrets, missed = [], readable }) => {
    const { proof } = await maskedFinding({ pocScript: script, pocScriptOutput: output });
    const text = `${proof.script}\n${proof.output}`;
    expect(secrets.filter((secret) => text.includes(secret))).toEqual(missed);
    expect(readable.filter((part) => !text.includes(part))).toEqual([]);
  },
);

test('the share’s own ids, file paths, pictures and the link back stay', async () => {
  const [{ vulId, taskId }] = large.findings;
  const shareId = '7c9e6679-7425-40de-944b-e07fc1f90ae7';
  const file = 'dist/main.3f2a9c1b7d4e5f60a1b2.js';
  const picture = 'data:image/png;base64,iVBORw0KGgoq1Zk9XwLm3RtV8bN2cYd7Hs0x7Kq92bdAAAA';
  const description = `${vulId} of ${taskId} in ${shareId}, at ${file}:3 ![shot](${picture})`;
  const findings = [
    { vulId, taskId, category: 'C', file, line: 3, description, screenshot: picture, odd: picture },
  ];
  const snapshot = { ...snapshotFrom({ findings }), shareId };
  const outputs = await outputsOf(snapshot);
  expect(namesOf(outputs, (text) => /MASKED.?_/.test(text))).toEqual([]);
  expect(outputs.tickets).toContain(linkTo(vulId));
});

test('an endpoint stays, but for a session in it', async () => {
  const [id, session] = ['7c9e6679-7425-40de-944b-e07fc1f90ae7', '3f2a9c1b7d4e5f60a1b2c3d4'];
  const path = `https://t-9d41be07c25a8f36.sandbox.example/orders/${id}`;
  const masked = async (apiPath, pocScript) => {
    const { url, proof } = await maskedFinding({ apiPath, pocScript });
    return [url, proof?.script];
  };
  const script = `curl ${path} -b 'back=/orders/${id}; s=${session}'`;
  expect(await masked(`${path};jsessionid=${session}?k=${session}`, script)).toEqual([
    `${path};jsessionid=MASKED_1?k=MASKED_1`,
    script.replace(session, 'MASKED_1'),
  ]);
  expect(await masked(`/as/${session}/a`, `Cookie: sid=${session}`)).toEqual([
    '/as/MASKED_1/a',
    'Cookie: sid=MASKED_1',
  ]);
  expect((await masked('/reset/q1Zk9XwLm3RtV8bN2cYd7Hs0'))[0]).toBe('/reset/MASKED_1');
  for (const name of ['session', 'tokens', 'reset-password'])
    expect((await masked(`/api/${name}/${session}`))[0]).toBe(`/api/${name}/MASKED_1`);
  for (const kept of [
    `/authors/${session}`,
    '/xtgl/yhgl/cxyhxxlbByBmdm',
    '/v1/cxyhxxlbcxzjlxByBmdm',
  ])
    expect(await masked(kept, `GET ${kept}`)).toEqual([kept, `GET ${kept}`]);
});

test('a password that is also a folder’s name is masked only as a password', async () => {
  const { location, url, proof } = await maskedFinding({
    location: 'src/org/shop24/A.java:1',
    apiPath: '/shop24/login',
    pocScript: 'password=shop24\nat org.shop24.A.run',
  });
  expect([location, url, proof.script]).toEqual([
    'src/org/shop24/A.java:1',
    '/shop24/login',
    'password=MASKED_1\nat org.shop24.A.run',
  ]);
});

test('an unknown field’s name labels its value', async () => {
  const login = { user: 'bob', password: 'sunshine', pin: 1234, pwd: 246810 };
  const form = [{ name: 'password', value: 'Adm1n-7' }];
  const { other } = await maskedFinding({
    login,
    form,
    jar: { cookies: { u: 'ab12cd' } },
    seen: 'as Adm1n-7',
  });
  expect(other).toEqual({
    login: { user: 'bob', password: 'MASKED_1', pin: 1234, pwd: 'MASKED_2' },
    form: [{ name: 'password', value: 'MASKED_3' }],
    jar: { cookies: { u: 'MASKED_4' } },
    seen: 'as MASKED_3',
  });
});

test('a reader’s note is masked, with what the findings gave away', async () => {
  const note = 'Tried Adm1n-7 and Cookie: sid=3f2a9c1b7d4e5f60a1b2c3d4';
  const marks = new Map([['v1', { status: 'disputed', note }]]);
  const outputs = await outputsOf(snapshotWith({ pocScript: 'password=Adm1n-7' }), { marks });
  expect(namesOf(outputs, (text) => /Adm1n|3f2a9c1b/.test(text))).toEqual([]);
  expect(outputs.reply).toContain('Tried MASKED_1 and Cookie: sid=MASKED_2');
  expect(marks.get('v1').note).toBe(note);
});

test.each([
  ['Zq7xW9', 'Open it with ZQ7XW9, or Zq7xW9.'],
  ['830417', 'Open it with 830417.'],
  ['qwzx', 'Open it with qwzx.'],
  ['4821', 'ok, code 4821'],
  ['4821', 'See https://a.example/s/s1?c=4821'],
  ['tiger', '提取码：tiger'],
])('the code %s does not leave in %j, but in the snapshot', async (code, description) => {
  const snapshot = snapshotWith({ title: description, description });
  const outputs = await outputsOf(snapshot, { code });
  expect(namesOf(outputs, (text) => new RegExp(code, 'i').test(text))).toEqual([]);
  expect(await textOf('json', snapshot, { code })).toContain(description);
});

test('a saved copy knows no code, but the code in a share’s link does not leave it', async () => {
  const description = 'Open https://v.example/#/share/s1?code=k7Qp, or type k7Qp.';
  const outputs = await outputsOf(snapshotWith({ description }));
  expect(namesOf(outputs, (text) => text.includes('k7Qp'))).toEqual([]);
});

test('a code such as 1234 stays in a PoC', async () => {
  const pocScript = `curl -d '{"code": "1234"}' 'https://t.example/orders/1234?code=1234'`;
  expect((await maskedFinding({ pocScript }, { code: '1234' })).proof.script).toBe(pocScript);
});

test('masking changes no row, id, place or order of the demo’s shares', async () => {
  for (const share of sampleShares) {
    const rowsOf = async (options) =>
      parse(await textOf('csv', snapshotFrom(share), options), { bom: true }).map((row) =>
        row.slice(0, 8).map((cell) => cell.replace(/;jsessionid=.*/, '')),
      );
    expect(await rowsOf({})).toEqual(await rowsOf({ isUnmasked: true }));
  }
});
