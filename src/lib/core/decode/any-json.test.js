import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAllClear } from '../model/share.ts';
import { decodeChain } from './chain/chain.ts';
import { decodeFinding } from './finding/finding.ts';
import { removeEchoes } from './reply/echo.ts';
import { readSignals } from './reply/signals.ts';
import { decodeShare } from './share/share.ts';

const context = { fields: {} };
const runs = { seed: 4, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) };

// Random keys would never meet a rule, so most are names that the decoder knows.
const key = fc.constantFrom(
  ...`data result code message title name vuls items vul vulId vul_id id severity level high category
  cwe cweId cvss tags description summary location file path line url target endpoint method source sink
  codeFlow codeSnippet pocScript pocScriptOutput responses statusCodes similarities headers fixSuggestion
  principle alternatives references text value steps nodes edges from to next order exploitChains vulIds
  total resultsStat meta info createdAt 0 1 other __proto__ constructor toString`.split(/\s+/),
);
const MARK = '\0';
const leaf = fc.oneof(
  { arbitrary: fc.constant(MARK), weight: 4 },
  fc.constantFrom(`${MARK} and more`, `/${MARK}`, `https://a.example/${MARK}`, `${MARK}.java:3`),
  fc.constantFrom('high', 'Low', 'CWE-79', 'GET', 'AND', '', null, true, false, 0, 7, -1.5),
);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof({ maxDepth: 4 }, leaf, tie('object'), tie('object'), tie('list'), tie('text')),
  object: fc.array(fc.tuple(key, tie('json')), { maxLength: 5 }).map(Object.fromEntries),
  list: fc.array(tie('json'), { maxLength: 3 }),
  text: tie('object').map((object) => JSON.stringify(object)),
}));
/** Each mark becomes a word that occurs once, so its loss can't hide behind a twin. */
const marked = json.map((value) => {
  let count = 0;
  return JSON.parse(JSON.stringify(value).replace(/\\+u0000/g, () => `leaf${count++}x`));
});
const anyJson = fc.oneof(
  marked,
  fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value))),
);

const marksIn = (value) => JSON.stringify(value).match(/leaf\d+x/g) ?? [];
function lost(body, model) {
  const kept = new Set(marksIn(model));
  return marksIn(body).filter((mark) => !kept.has(mark));
}

test('no JSON makes the decoder throw, or changes under it', () => {
  fc.assert(
    fc.property(anyJson, anyJson, (body, listed) => {
      const before = JSON.stringify(body);
      decodeShare(body, context).rows.forEach((row) => [row.heading, row.detailLevel]);
      decodeFinding(body, listed, context);
      decodeChain(body, listed, context);
      readSignals(body);
      expect(JSON.stringify(body)).toBe(before);
      removeEchoes(
        body,
        { code: 'high', token: 'GET' },
        { kind: 'share', shareId: 's' },
        { codeField: 'code', fields: {} },
      );
    }),
    runs,
  );
});

test.each([
  ['share', (body) => decodeShare(body, context)],
  ['finding', (body) => decodeFinding(body, undefined, context)],
  ['chain', (body) => decodeChain(body, undefined, context)],
])('every leaf is in the %s or its leftovers', (_, decode) => {
  fc.assert(
    fc.property(marked, (body) => void expect(lost(body, decode(body))).toEqual([])),
    runs,
  );
});

test('every leaf of a listed finding survives beside its detail', () => {
  fc.assert(
    fc.property(fc.tuple(json, json), (pair) => {
      let count = 0;
      const both = JSON.parse(JSON.stringify(pair).replace(/\\+u0000/g, () => `leaf${count++}x`));
      expect(lost(both, decodeFinding(both[0], both[1], context))).toEqual([]);
    }),
    runs,
  );
});

test('an all-clear needs an empty list under a known name, and no finding elsewhere', () => {
  const finding = { vulId: 'v1', category: 'XSS', severity: 'high' };
  fc.assert(
    fc.property(anyJson, fc.array(key, { minLength: 1, maxLength: 3 }), (body, path) => {
      if (isAllClear(decodeShare(body, context)))
        expect(JSON.stringify(body)).toMatch(
          /(vuls|vulIds|items|data|result|nodes)\\*":(\[\]|null)/,
        );
      const buried = path.reduce((inner, name) => Object.fromEntries([[name, inner]]), [finding]);
      expect(isAllClear(decodeShare({ vuls: [], extra: body, ...buried }, context))).toBe(false);
    }),
    runs,
  );
});

test("a row's quick id and severity are those of its heading", () => {
  const value = fc.constantFrom('high', 'Low', 'P1', ' ', null, 3, { level: 'info' });
  const name = fc.constantFrom(
    'vulId',
    'vul_id',
    'id',
    'severity',
    'risk',
    'level',
    'cvss',
    'info',
  );
  fc.assert(
    fc.property(fc.array(fc.dictionary(name, value), { minLength: 1 }), (records) => {
      for (const { id, severity, heading } of decodeShare(
        { vuls: [...records, ...records] },
        context,
      ).rows)
        expect([id, severity.rank, severity.word]).toEqual([
          heading.id,
          heading.severity.rank,
          heading.severity.word,
        ]);
    }),
    runs,
  );
});
