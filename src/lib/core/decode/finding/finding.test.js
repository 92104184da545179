import { expect, test } from 'vitest';
import { allFindings } from '../../../../demo/samples/findings.ts';
import { decodeFinding } from './finding.ts';

const decode = (detail, listed, fields = {}) => decodeFinding(detail, listed, { fields });
const place = (start_line) => ({
  file_uri: 'src/A.java',
  start_line,
  start_column: 5,
  end_column: 9,
});
const end = (line, message) => ({
  file: 'A.java',
  method: 'find',
  message,
  code_snippet: 'q',
  location: place(line),
});
const fix = {
  principle: 'Bind values.',
  fix_method: '1. One\n2. Two',
  code_example: { before: 'a + b', after: 'bind(b)', explanation: 'Why' },
  alternatives: [{ title: 'ORM', description: 'Use one', use_case: 'New code' }],
  temp_mitigation: [{ title: 'WAF', description: 'Block quotes', urgency: 'now' }],
  references: [{ type: 'CWE', title: 'CWE-89', url: 'https://a.example', description: 'More' }],
  confidence: 'high',
};

test('reads the whole default layout', () => {
  const finding = decode({
    vulId: 'v1',
    ovId: 'o1',
    category: 'SQL Injection',
    severity: 'HIGH',
    cweId: '89',
    description: 'D',
    location: 'src/A.java:12',
    apiMethod: 'GET',
    apiPath: '/search',
    taskLang: 'java',
    verifyResult: 'VERIFIED',
    purchaseStatus: 'PURCHASED',
    source: end(10, 'In'),
    sink: end(12, 'Out'),
    codeFlow: [place(10), place(11), place(12)],
    codeSnippet: ['// src/A.java#L10-L11', '10: a', '11: \tb'],
    pocScript: 'curl x\n',
    pocScriptOutput: '{"rows": 1}',
  });
  expect(finding).toMatchObject({
    id: 'v1',
    title: 'SQL Injection',
    severity: { rank: 'high', word: 'HIGH' },
    cwes: [89],
    description: 'D',
    place: { file: 'src/A.java', line: 12 },
    method: 'GET',
    url: '/search',
    language: 'java',
    verification: { word: 'VERIFIED', verified: true },
    withheld: false,
    flow: [
      { role: 'source', file: 'src/A.java', line: 10, column: 5, message: 'In', code: 'q' },
      { role: 'step', line: 11, endColumn: 9 },
      { role: 'sink', line: 12, method: 'find' },
    ],
    snippets: [
      {
        file: 'src/A.java',
        lines: [
          { number: 10, text: 'a' },
          { number: 11, text: '\tb' },
        ],
      },
    ],
    proof: { script: 'curl x\n', output: '{"rows": 1}', request: null, comparison: null },
  });
  expect(finding.other).toEqual({ ovId: 'o1' });
});

const layout =
  /^(vulId|category|severity|cweId|description|location|api|taskLang|verify|purchase|source|sink|code|poc|fix|created|updated)/;

test.each(allFindings)(
  'leaves no field of the default layout over in the sample $vulId',
  (record) => {
    const finding = decode(record);
    expect(Object.keys(finding.other).filter((key) => layout.test(key))).toEqual([]);
    expect(finding.withheld).toBe(record.purchaseStatus !== 'PURCHASED');
    expect(finding.place.line).toBeGreaterThan(0);
  },
);

test('reads a PoC that compares three callers', () => {
  const { proof } = decode(allFindings.find(({ vulId }) => vulId === 'v5'));
  expect(proof.request.body).toBe('email=inbox%40elsewhere.example');
  expect(JSON.parse(proof.request.headers).Host).toBe('shop.example');
  expect(proof.comparison.replies.map(({ who, status }) => `${who} ${status}`)).toEqual([
    'original 200',
    'attacker 200',
    'unauthenticated 401',
  ]);
  expect(proof.comparison.similarities[0]).toEqual({
    between: 'originalVsAttacker',
    similarity: 1,
    aboveThreshold: true,
  });
  expect(proof.comparison.page).toContain('```html');
});

test('reads a fix that is JSON in a string', () => {
  expect(decode({ vulId: 'v1', fixSuggestion: JSON.stringify(fix) }).fix).toEqual({
    text: null,
    principle: 'Bind values.',
    method: '1. One\n2. Two',
    before: 'a + b',
    after: 'bind(b)',
    explanation: 'Why',
    alternatives: [{ title: 'ORM', description: 'Use one', note: 'New code', url: null }],
    stopgaps: [{ title: 'WAF', description: 'Block quotes', note: 'now', url: null }],
    references: [{ title: 'CWE-89', description: 'More', note: 'CWE', url: 'https://a.example' }],
    confidence: 'high',
  });
});

test.each([JSON.stringify(fix).slice(0, 60), 'Bind the value.', 'Upgrade'])(
  'keeps the fix %s as text',
  (fixSuggestion) => expect(decode({ fixSuggestion }).fix.text).toBe(fixSuggestion),
);

test.each([
  [79, [79]],
  ['CWE-079', [79]],
  ['79, 80', [79, 80]],
  [
    ['CWE-79', 80],
    [79, 80],
  ],
  ['CWE-79: Cross-site Scripting, see step 2', [79]],
  [{ id: 5, name: 'CWE-79' }, [79]],
  ['NVD-CWE-noinfo', []],
  [-1, []],
  ['0', []],
])('reads the CWE %j', (cwe, expected) =>
  expect(decode({ vulId: 'v1', cwe }).cwes).toEqual(expected),
);

test.each([
  ['FAILED', null],
  [false, false],
  ['not_verified', false],
])('takes the verification %s for %s', (verifyResult, verified) =>
  expect(decode({ verifyResult }).verification.verified).toBe(verified),
);

test('prefers the detail to the list, and keeps where they differ', () => {
  const listed = { vulId: 'v1', severity: 'low', cweId: '89', owner: 'a', team: 'web' };
  const finding = decode({ code: 0, data: { vulId: 'v1', severity: 'high', owner: 'b' } }, listed);
  expect([finding.severity.rank, finding.cwes]).toEqual(['high', [89]]);
  expect(finding.other).toEqual({
    owner: 'b',
    team: 'web',
    envelope: { code: 0 },
    asListed: { severity: 'low', owner: 'a' },
  });
});

test('names its chains by id, or by a flag', () => {
  const chainsOf = (record) => decode({ vulId: 'v1', ...record }).chains.map(({ id }) => id);
  expect(chainsOf({ exploitChainIds: ['c1', 2] })).toEqual(['c1', '2']);
  expect(chainsOf({ hasExploitChain: true })).toEqual(['v1']);
  expect(chainsOf({ hasExploitChain: false })).toEqual([]);
});

test('follows `fields` into lists and JSON in strings', () => {
  const fields = { 'finding.description': 'notes[1].story', 'finding.fix': 'blob.cure' };
  const finding = decode(
    { notes: [{}, { story: 'S' }], blob: '{"cure":"Patch"}' },
    undefined,
    fields,
  );
  expect([finding.description, finding.fix.text]).toEqual(['S', 'Patch']);
});

test('treats __proto__ and constructor as ordinary data', () => {
  const text = '{"__proto__":{"title":"No"},"constructor":"c","severity":"constructor"}';
  const finding = decode(JSON.parse(text), JSON.parse('{"toString":1}'));
  expect([finding.title, finding.severity.rank]).toEqual([null, 'unknown']);
  expect(JSON.stringify(finding.other)).toBe(
    '{"__proto__":{"title":"No"},"constructor":"c","toString":1}',
  );
});
