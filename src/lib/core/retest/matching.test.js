import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import {
  brief,
  finding,
  only,
  retestOf,
  scan,
  scanned,
} from '../../../../tests/support/retests.js';
import { finish } from '../../../../tests/support/work.js';
import { fingerprintOf } from '../export/formats/sarif/locations.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { retestCsv } from './csv.ts';
import { matchingOf } from './matching.ts';
import { sinkCodeOf } from './sink-code.ts';

const query = 'rows = jdbc.query("SELECT * FROM bin WHERE label = " + label, mapper);';

/** A finding in the service's form. Its sink is on the line of `statement` that holds `jdbc`. */
function flaw(vulId, given = {}) {
  const { file = 'src/com/acme/store/BinDao.java', method = 'find', at = 40 } = given;
  const { statement = query, route = '/bins', handler = 'list' } = given;
  const { rest = ['log.debug("Looking up {}", label);', 'return rows.stream().toList();'] } = given;
  const lines = [
    `List<Bin> ${method}(String label) {`,
    rest[0],
    ...statement.split('\n'),
    rest[1],
    '}',
  ];
  return finding(vulId, undefined, {
    description: 'What SQL injection is.',
    apiMethod: 'GET',
    apiPath: route,
    source: {
      file: 'BinController.java',
      line: 20,
      method: `${handler}(String)`,
      message: 'label',
    },
    sink: {
      method: `List ${method}(String)`,
      location: {
        file_uri: file,
        start_line: at + lines.findIndex((line) => line.includes('jdbc')),
      },
      code_snippet: lines.map((line, index) => `${at + index}: ${line}`).join('\n'),
    },
  });
}
const pairsOf = (before, now) => {
  const { present, ...rest } = brief(before, now);
  return { ...rest, present: present.map((pair) => pair.split(' ')[0]) };
};
const trimmed = query.replace('+ label', '+ label.trim()');
const wrapped =
  'rows =\n  jdbc.query(\n    "SELECT * FROM bin WHERE label = "\n      + label,\n    mapper);';

test('a failed fix, edited and far from its old line, is marked fixed but still present, and says why', () => {
  const later = scan(flaw('b', { statement: trimmed, at: 141 }));
  const { result } = retestOf(scan(flaw('a')), later, { a: { status: 'fixed', note: '' } });
  expect(result.headline).toBe('1 still present, 0 no longer reported, 0 new');
  expect(result.groups).toMatchObject([
    { title: 'Marked fixed, but still present', rows: [{ why: 'Same method, input, endpoint' }] },
  ]);
});

describe('an authorization finding', () => {
  const at = (vulId, path, verb = 'POST') =>
    scan(
      finding(vulId, undefined, {
        category: 'Incorrect Authorization',
        apiMethod: verb,
        apiPath: `https://t-${vulId}.example${path}`,
      }),
    );
  const before = at('a', '/pallet/1794265973148213977/preview');

  test.each([
    '/pallet/1801234567890123456/preview',
    '/pallet/7/preview',
    '/pallet/c56a4180-65aa-42ec-a945-5fd21dec0538/preview',
    '/pallet/PLT-2027-0042/preview',
    '/pallet/{id}/preview/',
    '/pallet/1794265973148213977/preview;jsessionid=ABCDEFABCDEF',
    '/(S(lit3py55t21z5v55vlm25s55))/pallet/12/preview',
  ])('is still present at %s', (path) => {
    expect(pairsOf(before, at('b', path))).toEqual(only({ present: ['a>b?'] }));
  });

  test.each([
    ['/pallet/7/preview', '/pallet/7/delete'],
    ['/user.do?method=list&id=1', '/user.do?method=delete&id=1'],
    ['/report/export2023', '/report/purge2024'],
    ['/account/2fa', '/account/3ds'],
    ['/orders/5', '/orders/5', 'DELETE'],
  ])('at %s is not paired with another action', (was, is, verb) => {
    expect(pairsOf(at('a', was), at('b', is, verb)).present).toEqual([]);
  });

  test('is gone beside another route', () => {
    expect(pairsOf(before, at('b', '/invoice/7/pay'))).toEqual(only({ gone: ['a'], added: ['b'] }));
  });
});

const edits = {
  'a renamed package': { file: 'src/org/example/bins/BinDao.java' },
  'a renamed class': { file: 'src/com/acme/store/BinRepository.java' },
  'a wrapped statement': { statement: wrapped },
  'an edited statement': { statement: trimmed },
  'a renamed method': { method: 'findByLabel' },
  'a long move': { at: 700 },
  'a new route': { route: '/api/storage/bins' },
  'a renamed handler': { handler: 'search' },
};

test('any three edits at once leave a finding present', () => {
  const names = Object.keys(edits);
  for (const [i, one] of names.entries())
    for (const [j, two] of names.slice(i + 1).entries())
      for (const three of names.slice(i + j + 2)) {
        const later = scan(flaw('b', { ...edits[one], ...edits[two], ...edits[three] }));
        const { present } = pairsOf(scan(flaw('a')), later);
        expect(present, [one, two, three].join()).toEqual([expect.stringMatching(/^a>b/)]);
      }
});

test('a statement reads the same however it is wrapped, with or without semicolons', () => {
  const tokens = (statement) =>
    sinkCodeOf(scanned(scan(flaw('a', { statement }))).findings[0].finding).statement.replace(
      /\s/g,
      '',
    );
  expect(tokens(wrapped)).toBe(tokens(query));
  expect(tokens('rows = db\n  .jdbc(":(" + label)\n  .all()\ndone()')).toBe(
    'rows=db.jdbc(":("+label).all()',
  );
});

test('an edited sink is paired with its own method, and not with a new sink near its old line', () => {
  const purge = flaw('purge', {
    ...{ method: 'purge', at: 45 },
    statement: 'jdbc.update("DELETE FROM bin WHERE label = " + label);',
    rest: ['audit.warn("Purging");', 'return List.of();'],
  });
  const later = scan(purge, flaw('find', { statement: trimmed, at: 70 }));
  expect(pairsOf(scan(flaw('a')), later)).toEqual(only({ present: ['a>find?'], added: ['purge'] }));
});

test('a call that was rewritten and moved is not called gone while the same input reaches one', () => {
  const others = Array.from({ length: 12 }, (_, at) =>
    flaw(`o${at}`, { method: `by${at}`, route: `/by/${'abcdefghijkl'[at]}`, handler: `show${at}` }),
  );
  const moved = flaw('b', {
    ...{ file: 'lib/util/Db.java', method: 'run', statement: 'return jdbcOps.queryForList(sql);' },
    rest: ['timer.start();', '// done'],
  });
  expect(pairsOf(scan(flaw('a'), ...others), scan(moved, ...others))).toMatchObject({
    unclear: ['a>b'],
    gone: [],
  });
});

test('two equal statements of one method keep their order when both move', () => {
  const from = (first, ids) => scan(...[...ids].map((id, at) => flaw(id, { at: first + 80 * at })));
  expect(pairsOf(from(10, 'abc'), from(90, 'xyz')).present).toEqual(['a>x?', 'b>y?', 'c>z?']);
});

describe('a withheld finding', () => {
  const xss = (vulId, severity, more) =>
    finding(vulId, undefined, { category: 'XSS', severity, description: 'What XSS is.', ...more });
  const before = scan(xss('a', 'medium', { location: 'Page.java:9' }));
  const withheld = (vulId, severity) => xss(vulId, severity, { purchaseStatus: 'UNPURCHASED' });

  test('that is Critical is new, and not the Medium one that went', () => {
    expect(brief(before, scan(withheld('b', 'critical')))).toEqual(
      only({ gone: ['a'], added: ['b'] }),
    );
  });

  test('that could be the earlier one is counted apart, in the headline and the CSV', async () => {
    const marks = { a: { status: 'fixed', note: '' } };
    const contents = retestOf(before, scan(withheld('b', 'medium')), marks);
    expect(contents.result.headline).toBe(
      '0 still present, 0 no longer reported, 0 new, 1 can’t tell',
    );
    const text = await (await retestCsv(contents, createYieldToMain())).text();
    expect(parse(text, { columns: true, bom: true })).toMatchObject([
      {
        Outcome: 'Can’t tell',
        'Short ID': 'b',
        'Earlier short ID': 'a',
        'Checklist status': 'To do',
      },
    ]);
  });

  test('keeps every earlier one that it could be from being called gone', () => {
    const earlier = scan(xss('a', 'medium', { location: 'Page.java:9' }), withheld('w', 'medium'));
    expect(brief(earlier, scan(withheld('x', 'medium')))).toEqual(only({ unclear: ['a', 'w>x'] }));
  });

  test('is found among many findings that say more', () => {
    const many = Array.from({ length: 200 }, (_, at) =>
      xss(`n${at}`, 'medium', { location: `N${at}.java:1` }),
    );
    expect(brief(before, scan(withheld('b', 'medium'), ...many))).toMatchObject({
      unclear: ['a>b'],
      gone: [],
    });
  });
});

test('a listing with columns in its header and arrows after its numbers keeps its fingerprint when it moves', () => {
  const listed = (line) =>
    scanned(
      scan(
        finding('a', `A.java:${line + 1}`, {
          codeSnippet: [
            `// A.java#L${line}C4-L${line + 2}C5\n${line}→void run() {\n${line + 1}→  exec(x);\n${line + 2}→}`,
          ],
        }),
      ),
    ).findings[0].finding;
  expect(listed(20).snippets).toMatchObject([
    { file: 'A.java', lines: [{ number: 20 }, { number: 21, text: '  exec(x);' }, { number: 22 }] },
  ]);
  expect(fingerprintOf(listed(50))).toBe(fingerprintOf(listed(20)));
});

test.each([
  ['all alike', () => ({})],
  ['all in one file', (at, side) => ({ file: 'A.java', line: at * 3 + side })],
  ['all different', (at, side) => ({ file: `${side}/${side}${at}.java`, line: 1 })],
])('the steps of pairing grow in step with findings that are %s', (_, traitsAt) => {
  const [{ traits }] = scanned(scan(finding('a'))).findings;
  const stepsFor = (length) => {
    const [earlier, later] = [0, 1].map((side) =>
      Array.from({ length: length * (2 - side) }, (_, at) => ({
        traits: { ...traits, id: null, ...traitsAt(at, side) },
      })),
    );
    return [...matchingOf(earlier, later)].length;
  };
  expect(stepsFor(2000) / stepsFor(200)).toBeLessThan(12);
});

test('however many look alike, each later one is taken for an earlier one', () => {
  const [{ traits }] = scanned(scan(finding('a'))).findings;
  const side = (length) => Array.from({ length }, () => ({ traits: { ...traits, id: null } }));
  const { matches, rivals } = finish(matchingOf(side(700), side(500)));
  expect([matches.length, rivals.size]).toEqual([500, 200]);
});
