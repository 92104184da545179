import { describe, expect, test } from 'vitest';
import { large } from '../../../demo/generator/shares.ts';
import { defaults } from '../config/settings.ts';
import { parseJson } from '../json/parse.ts';
import { routeText } from '../model/finding.ts';
import { lineAt, listingFinder } from '../listings/listings.ts';
import { decodeFinding } from './finding/finding.ts';
import { removeEchoes } from './reply/echo.ts';
import { decodeShare } from './share/share.ts';

const context = { fields: {} };
const decode = (detail, listed) => decodeFinding(detail, listed, context);

test('every generated finding is read whole', () => {
  for (const record of large.findings) {
    const { other, flow, place, withheld } = decode(record);
    expect(Object.keys(other)).toEqual(['ovId', 'taskId', 'price']);
    expect(withheld).toBe(record.purchaseStatus !== 'PURCHASED');
    if (!record.sink) continue;
    const { file_uri: file, start_line: line } = record.sink.location;
    expect(place).toEqual({ file, line });
    expect(record.sink.code_snippet).toContain(`\n${line}: ${flow.at(-1).code}\n`);
  }
});

describe('a step whose code is a listing', () => {
  const sinkOf = (code_snippet, start_line = 18, file = 'A.java') =>
    decode({ sink: { file, location: { start_line }, code_snippet } }).flow[0];

  test.for([
    '// A.java#L17-L18\n17: f(s) {\n18: exec(s);',
    '\n// src/A.java#L17-L18\r\n17: f(s) {\r\n18: exec(s);\r\n',
    ['// A.java#L17-L18', '17: f(s) {', '18: exec(s);'],
    '// A.java#L17-L18\nf(s) {\nexec(s);',
    '17: f(s) {\n18: exec(s);',
    '17 | f(s) {\n18 | exec(s);',
  ])('has its own line for its code, and keeps the listing: %j', (given) => {
    const { code, listings } = sinkOf(given);
    expect(code).toBe('exec(s);');
    expect(listings.flatMap(({ lines }) => lines)).toEqual([
      { number: 17, text: 'f(s) {' },
      { number: 18, text: 'exec(s);' },
    ]);
  });

  test.each([
    ['lacks its line', '// A.java#L1-L2\n1: a\n2: b'],
    ['is of another file', '// B.java#L17-L18\n17: a\n18: b'],
  ])('has no code if the listing %s', (_, given) =>
    expect(sinkOf(given)).toMatchObject({ code: null, listings: [{}] }),
  );

  test.each(['exec(s);', '1: "one",\n2: "two"'])('keeps %j as it is', (code) =>
    expect(sinkOf(code)).toMatchObject({ code, listings: [] }),
  );
});

describe('the listing of a file', () => {
  function codeAt(file, listed, others = []) {
    const { snippets } = decode({
      codeSnippet: listed.map((path) => `// ${path}#L12-L12\n12: of ${path}`),
    });
    const places = [file, ...others].map((each) => ({ file: each, line: 12 }));
    return lineAt(places[0], listingFinder(snippets, places)(file));
  }

  test.each([
    ['routes/index.js', ['index.js', 'routes/index.js'], 'of routes/index.js'],
    ['index.js', ['routes/index.js', 'index.js'], 'of index.js'],
    ['./routes\\index.js', ['index.js', 'routes/index.js'], 'of routes/index.js'],
    ['index.js', ['routes/index.js'], 'of routes/index.js'],
    ['index.js', ['routes/index.js', 'admin/index.js'], null],
    ['dex.js', ['index.js'], null],
  ])('%s, among %j, is that %s', (file, listed, code) => expect(codeAt(file, listed)).toBe(code));

  test('is none if its tail also fits another file of the flow', () => {
    expect(codeAt('routes/index.js', ['index.js'], ['index.js'])).toBeNull();
    expect(codeAt('routes/index.js', ['index.js'], ['admin/index.js'])).toBeNull();
  });
});

test('the place is the sink’s, whatever `location` holds', () => {
  const sink = { location: { file_uri: 'src/A.java', start_line: 3 } };
  expect(decode({ location: 'example.shop.Orders.find', sink })).toMatchObject({
    location: 'example.shop.Orders.find',
    place: { file: 'src/A.java', line: 3 },
  });
});

test.each([
  ['VERIFY_PASS', true],
  ['verifyPass', true],
  ['VERIFY_FAIL', null],
  ['PASS', null],
])('the PoC result %s keeps its word, and counts as %s', (word, verified) =>
  expect(decode({ verifyResult: word }).verification).toEqual({ word, verified }),
);

test.each([
  ['https://a.example/admin/save', 'POST /admin/save'],
  ['http://user@[::1]:8080/save?to=https://b.example/c', 'POST /save?to=https://b.example/c'],
  ['a.example:8080/save', 'POST /save'],
  ['//admin/save', 'POST //admin/save'],
  ['https://a.example', 'POST https://a.example'],
])('the endpoint %s is known by %s', (apiPath, route) => {
  const finding = decode({ apiMethod: 'POST', apiPath });
  expect([routeText(finding), finding.url]).toEqual([route, apiPath]);
});

test.each([
  [{ file: 'file:///c%3A/My%20Shop/pay.cs' }, 'c:/My Shop/pay.cs'],
  [{ location: 'file:///c%3A/My%20Shop/pay.cs:4' }, 'c:/My Shop/pay.cs'],
  [{ sink: { location: { file_uri: 'file:///C:/pay.cs' } } }, 'C:/pay.cs'],
  [{ file: 'file://localhost/srv/%E8%AE%A2%E5%8D%95.py' }, '/srv/订单.py'],
  [{ fileUri: 'My%20Shop/pay.cs' }, 'My Shop/pay.cs'],
  [{ file: '100%20/pay.cs' }, '100%20/pay.cs'],
  [{ file: 'file:///srv/100%.py' }, '/srv/100%.py'],
])('the file of %j is %s', (record, file) => expect(decode(record).place.file).toBe(file));

test.each([
  [{ severity: 'P4-wontfix', cvssScore: 9.8 }, 'critical', { severity: 'P4-wontfix' }],
  [{ riskDesc: 'Low (Medium)' }, 'low', { riskDesc: 'Low (Medium)' }],
  [{ severity: 'P4-wontfix' }, 'unknown', {}],
])('a severity word that its rank does not show is kept: %j', (record, rank, other) => {
  const finding = decode(record);
  expect([finding.severity.rank, finding.other]).toEqual([rank, other]);
});

describe('a request body that is an object', () => {
  const body = '{"id":1234567890123456789, "price":10.0,"2":[1e3,"\\u00e9 \\"{"],"1":{}}';
  const poc = `{"headers":{"X-Rate":1.50},"postData":${body}}`;
  const parsed = (text) => parseJson(text).value;

  test.each([
    ['in a string', () => decode({ pocScript: poc })],
    ['in the reply itself', () => decode(parsed(`{"data":{"vulId":"a","pocScript":${poc}}}`))],
    [
      'in a row of the list',
      () => {
        const text = `{"vuls":[{"pocScript":{"postData":[0]}},{"pocScript":${poc}}]}`;
        return decode(undefined, decodeShare(parsed(text), context).rows[1].record);
      },
    ],
  ])('is copied as sent, %s', (_, read) =>
    expect(read().proof.request).toEqual({ body, headers: '{\n  "X-Rate": 1.50\n}' }),
  );

  test('is evidence, even where it spells the code', () => {
    const reply = parsed('{"pocScript":{"postData":{"accessCode":"1234","a":1.0}}}');
    removeEchoes(reply, { code: '1234', token: null }, { kind: 'finding', shareId: 's' }, defaults);
    expect(decode(reply).proof.request.body).toBe('{"accessCode":"1234","a":1.0}');
  });
});
