import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce, findingIds, graphOf, graphs } from '../../../../tests/support/graphs.js';
import { chinese, english } from '../../../../tests/support/snapshots.ts';
import { finish } from '../../../../tests/support/work.js';
import { rowsOf } from '../decode/share/rows.ts';
import { ranks } from '../model/severity.ts';
import { figuresOf } from './figures.ts';
import { headlineOf } from './headline.ts';
import { fixesOf } from './fixes.ts';
import { harmText, nextStepOf, proofTexts } from './opening.ts';
import { planOf, topCount } from './plan.ts';
import { reasonOf, restText } from './wording.ts';

const knownOf = (records) =>
  rowsOf(
    records.map((record, at) => ({
      vulId: 'abcdefghijkl'[at],
      category: 'SQL Injection',
      severity: 'high',
      ...record,
    })),
    { fields: {} },
  ).map(({ key, heading }, at) => ({ key, heading, isLacking: records[at].isLacking ?? false }));
const keysOf = (findings) => findings.map(({ key }) => key).join('');
const marksOf = (statuses) =>
  new Map(Object.entries(statuses).map(([key, status]) => [key, { status, note: '' }]));
const planFor = (records, chains = [], statuses = {}) =>
  finish(planOf(finish(fixesOf(knownOf(records))), chains, marksOf(statuses)));
const graded = (graph, rank) => ({ ...graph, severity: { rank, word: null } });
const straight = (ids, rank) =>
  graded(
    graphOf(
      [...ids].map((findingId) => ({ findingId })),
      [...ids].slice(1).map((_, at) => [at, at + 1]),
    ),
    rank,
  );
const reasons = (plan, { messages } = english) =>
  plan.entries.map((entry) => Object.values(reasonOf(entry, messages)).join(''));

describe('a fix', () => {
  const sink = (file, start_line) => ({ sink: { file, location: { start_line } } });

  test.each([
    ['one line', sink('src/A.java', 7), sink('src/A.java', 7), true],
    ['one line, spelt in two ways', sink('src/A.java', 7), sink('.\\src\\A.java', 7), true],
    [
      'one line and two endpoints',
      { ...sink('A.java', 7), apiPath: '/a' },
      { ...sink('A.java', 7), apiPath: '/b' },
      true,
    ],
    [
      'one endpoint on two hosts',
      { httpMethod: 'get', url: 'https://a.example/x?id=1' },
      { httpMethod: 'GET', url: 'http://b.example/x' },
      true,
    ],
    ['two lines', sink('A.java', 7), sink('A.java', 8), false],
    ['two files of one name', sink('a/A.java', 7), sink('b/A.java', 7), false],
    ['two categories', sink('A.java', 7), { ...sink('A.java', 7), category: 'XSS' }, false],
    [
      'two methods',
      { httpMethod: 'GET', apiPath: '/x' },
      { httpMethod: 'POST', apiPath: '/x' },
      false,
    ],
    ['only a file', { file: 'pom.xml' }, { file: 'pom.xml' }, false],
    ['no place', {}, {}, false],
  ])('of findings at %s', (_, one, other, isShared) => {
    expect(finish(fixesOf(knownOf([one, other]))).map(keysOf)).toEqual(
      isShared ? ['ab'] : ['a', 'b'],
    );
  });
});

describe('on random shares', () => {
  const finding = fc.record({
    category: fc.constantFrom('XSS', 'SSRF'),
    severity: fc.constantFrom(...ranks),
    location: fc.constantFrom(undefined, 'A.java', 'A.java:1', 'A.java:2'),
    verificationStatus: fc.constantFrom(undefined, 'VERIFIED', 'UNVERIFIED'),
    status: fc.constantFrom(undefined, undefined, 'open', 'fixed'),
  });
  const shares = fc.tuple(
    fc.array(finding, { minLength: 5, maxLength: 12 }),
    fc.array(
      fc.tuple(graphs(5), fc.constantFrom(...ranks)).map((pair) => graded(...pair)),
      { maxLength: 4 },
    ),
    fc.dictionary(
      fc.constantFrom(...findingIds),
      fc.constantFrom('fixed', 'accepted', 'disputed'),
      { maxKeys: 2 },
    ),
  );
  const holds = (check) =>
    fc.assert(
      fc.property(shares, (share) => void check(...share)),
      { seed: 13, numRuns: 400 },
    );
  const idAt = (at) => 'abcdefghijkl'[at];
  const badness = (rank) => ranks.indexOf(rank);
  const placeOf = ({ category, location }, at) =>
    location?.includes(':') ? category + location : at;

  test('every finding is in exactly one fix, with those of its category and line', () =>
    holds((records) => {
      const fixes = finish(fixesOf(knownOf(records)));
      const expected = [...new Set(records.map(placeOf))].map((place) =>
        records.flatMap((record, at) => (placeOf(record, at) === place ? idAt(at) : [])).join(''),
      );
      expect(fixes.map(keysOf)).toEqual(expected);
    }));

  test('no fix comes twice, and just what is open is planned', () =>
    holds((records, chains, statuses) => {
      const { fixes, done } = planFor(records, chains, statuses);
      const open = records.flatMap(({ status }, at) =>
        status === 'fixed' || ['fixed', 'accepted'].includes(statuses[idAt(at)]) ? [] : at,
      );
      expect(fixes.flatMap((fix) => fix.open.map(({ key }) => key)).sort()).toEqual(open.map(idAt));
      expect(fixes).toHaveLength(new Set(open.map((at) => placeOf(records[at], at))).size);
      expect(fixes.length + done).toBe(new Set(records.map(placeOf)).size);
    }));

  test('no lower rank is above a higher, and ties go by the stated order', () =>
    holds((...share) => {
      const { fixes } = planFor(...share);
      const keys = fixes.map(({ rank, ownRank, open, chainsBroken }) =>
        [
          badness(rank),
          Number(open.every(({ key }) => share[2][key] === 'disputed')),
          Math.min(...open.map(({ heading }) => badness(heading.severity.rank))),
          open.some(
            ({ heading }) => heading.severity.rank === ownRank && heading.verification?.verified,
          )
            ? 0
            : 1,
          9 - chainsBroken,
          99 - open.length,
        ].join(),
      );
      expect(keys).toEqual([...keys].sort());
    }));

  test('a chain counts for the fixes that break it, and lends its severity to one of them', () =>
    holds((records, chains, statuses) => {
      const { fixes } = planFor(records, chains, statuses);
      const gone = findingIds.filter(
        (id, at) => records[at].status === 'fixed' || statuses[id] === 'fixed',
      );

      const standing = chains.filter((chain) => !bruteForce(chain).isBroken(gone));
      const breaks = ({ open }, chain) => bruteForce(chain).isBroken([...gone, ...keysOf(open)]);
      for (const fix of fixes)
        expect(fix.chainsBroken).toBe(standing.filter((chain) => breaks(fix, chain)).length);
      for (const chain of standing) {
        const best = fixes.find((fix) => breaks(fix, chain));
        if (best) expect(badness(best.rank)).toBeLessThanOrEqual(badness(chain.severity.rank));
      }
      const lent = fixes.filter(({ rank, ownRank }) => rank !== ownRank);
      for (const fix of lent) {
        const lenders = standing.filter(({ severity }) => severity.rank === fix.rank);
        expect(lenders.some((chain) => breaks(fix, chain))).toBe(true);
        expect(lent.filter(({ rank }) => rank === fix.rank).length).toBeLessThanOrEqual(
          lenders.length,
        );
      }
    }));
});

describe('a reason', () => {
  const at = (line, more) => ({ location: `src/db/SortClause.java:${line}`, ...more });

  test('gives the severity, the proof, the findings, the place and the chains', () => {
    const plan = planFor(
      [at(142, { severity: 'critical', verificationStatus: 'VERIFIED' }), at(142), at(9)],
      [straight('ac', 'high'), straight('b', 'low')],
    );
    expect(reasons(plan)).toEqual([
      'Critical, proven. 2 findings at SortClause.java:142. Probably breaks 2 chains.',
      'High. 1 finding at SortClause.java:9. Probably breaks 1 chain.',
    ]);
    expect(reasons(plan, chinese)[0]).toMatch(/^严重.*2.*SortClause\.java:142.*2/);
  });

  test('shows both severities for the one fix that a chain lends to', () => {
    const records = [at(1, { severity: 'low' }), at(2, { severity: 'medium' }), at(3)];
    expect(reasons(planFor(records, [straight('ab', 'critical')]))).toEqual([
      'Medium; probably breaks a Critical chain. 1 finding at SortClause.java:2.',
      'High. 1 finding at SortClause.java:3.',
      'Low. 1 finding at SortClause.java:1. Probably breaks 1 chain.',
    ]);
  });

  test('counts a chain whose every route passes through one fix', () => {
    const join = graphOf(
      [{ findingId: 'a' }, { findingId: 'b' }, {}],
      [
        [0, 2],
        [1, 2],
      ],
    );
    const broken = (records, statuses) =>
      planFor(records, [graded(join, 'high')], statuses).fixes.map((fix) => fix.chainsBroken);
    expect(broken([at(1), at(1)])).toEqual([1]);
    expect(broken([at(1), at(2)])).toEqual([0, 0]);
    expect(broken([at(1), at(1)], { a: 'accepted' })).toEqual([0]);
  });

  test('calls a severity proven only if a finding of that severity is', () => {
    const of = (severity, verificationStatus) => ({ severity, verificationStatus });
    const records = [
      at(1, of('critical', 'UNVERIFIED')),
      at(1, of('low', 'VERIFIED')),
      at(2, { ...of('critical', 'VERIFIED'), category: 'XSS' }),
    ];
    expect(reasons(planFor(records))).toEqual([
      'Critical, proven. 1 finding at SortClause.java:2.',
      'Critical, not proven. 2 findings at SortClause.java:1.',
    ]);
  });

  test('gives as many folders as tell files of one name apart', () => {
    const files = [
      's/user/index.js',
      's/a/pay/index.js',
      's/b/pay/index.js',
      'index.js',
      's/main.js',
      'x/a/b/c/d/e.js',
      'y/a/b/c/d/e.js',
    ];
    const { fixes } = planFor(files.map((file) => ({ location: `${file}:1` })));
    expect(fixes.map(({ place }) => place)).toEqual(
      [
        'user/index.js',
        'a/pay/index.js',
        'b/pay/index.js',
        'index.js',
        'main.js',
        ...files.slice(-2),
      ].map((file) => `${file}:1`),
    );
  });

  test('gathers the fixes of one category and severity, which the list shows one by one', () => {
    const flaw = (location, more) => ({
      category: 'Deserialization',
      severity: 'critical',
      location,
      ...more,
    });
    const plan = planFor([
      flaw('A.java:1'),
      flaw('A.java:9', { verificationStatus: 'VERIFIED' }),
      ...['B', 'C', 'D'].map((name) => flaw(`${name}.java:1`)),
      flaw('E.java:1', { severity: 'low' }),
    ]);
    expect(reasons(plan)).toEqual([
      'Critical. 5 findings in 4 files, 1 proven. Start at A.java:9.',
      'Low. 1 finding at E.java:1.',
    ]);
    expect(restText(plan, 1, english.messages)).toBe('1 more fix.');
  });

  test('keeps apart a fix that breaks a chain, and counts no files where one is unknown', () => {
    const records = [at(1), at(2), { apiPath: '/orders' }];
    expect(reasons(planFor(records, [straight('b', 'low')]))).toEqual([
      'High. 1 finding at SortClause.java:2. Probably breaks 1 chain.',
      'High. 2 findings. Start at SortClause.java:1.',
    ]);
  });

  test('says what a lone fix could allow, where it has nothing else to add to its row', () => {
    expect(reasons(planFor([at(1, { cweId: 89 })]))).toEqual([
      'High. 1 finding at SortClause.java:1. This kind can let an attacker read or change what is in your database.',
    ]);
  });

  test('says what is unknown while details are lacking', () => {
    expect(reasons(planFor([{ isLacking: true }]))).toEqual([
      'High, result unknown. 1 finding, place unknown.',
    ]);
  });
});

test.each([
  [2, 3, '2 more fixes.'],
  [5, 5, '3 more fixes.'],
  [9, 5, '4 more Critical fixes, then 3 others.'],
])('of %i Critical fixes and three others, %i are shown, and then "%s"', (count, shown, rest) => {
  const plan = planFor(
    [{}, {}, {}, ...Array(count).fill({ severity: 'critical' })].map((record, at) => ({
      ...record,
      category: `Kind ${at}`,
    })),
  );
  expect([topCount(plan), restText(plan, shown, english.messages)]).toEqual([shown, rest]);
});

const proven = { location: 'A.java:1', verificationStatus: 'VERIFIED' };

function openingOf(records, statuses = {}, isPartial = false) {
  const { messages } = english;
  const known = knownOf(records);
  const figures = finish(figuresOf(known, marksOf(statuses)));
  const worst = known.find(({ key }) => key === figures.mostHarmful)?.heading;
  const next = nextStepOf(planFor(records, [], statuses), messages);
  return {
    headline: headlineOf(figures.progress, isPartial, messages.terms),
    harm: harmText(figures, worst, isPartial, messages),
    proof: proofTexts(figures, messages).join(' '),
    next: next && next.before + next.name + next.after,
  };
}

describe('the opening', () => {
  const unproven = { verificationStatus: 'UNVERIFIED' };
  const withheld = { purchaseStatus: 'UNPURCHASED' };

  test.each([
    [[proven, proven, {}], 'Of the 3, 2 are proven.'],
    [[proven, proven], 'All are proven.'],
    [[unproven], 'It is not proven.'],
    [[unproven, withheld], 'None is proven. Details are not included for 1.'],
    [[{}, {}], 'The report does not say what is proven.'],
    [
      [{ isLacking: true }, { isLacking: true }],
      'What is proven is not known without the details.',
    ],
    [[proven, { isLacking: true }], 'Of the 2, at least 1 is proven.'],
  ])('says of %j that "%s"', (records, text) => expect(openingOf(records).proof).toBe(text));

  test('names the most harmful kind among the worst findings that are not closed', () => {
    const { headline, harm } = openingOf([
      { severity: 'critical', category: 'XSS', cweId: 79 },
      { severity: 'critical', cweId: 89 },
      { severity: 'critical', category: 'Shell', cweId: 78, status: 'fixed' },
      { severity: 'low', category: 'Eval', cweId: 94 },
    ]);
    expect(headline).toBe('2 of 3 Critical open, 3 of 4 in all');
    expect(harm).toBe(
      'Among the worst still open is SQL Injection, a kind of flaw that can let an attacker read or change what is in your database.',
    );
  });

  const shell = { severity: 'critical', category: 'Shell', cweId: 78 };
  const three = [shell, { severity: 'critical', cweId: 89 }, { category: 'XSS', cweId: 79 }];

  test.each([
    [{}, '3 findings, 2 of them Critical'],
    [{ a: 'todo' }, '3 findings, 2 of them Critical'],
    [{ gone: 'fixed' }, '3 findings, 2 of them Critical'],
    [{ a: 'confirmed', b: 'disputed' }, '2 of 2 Critical open, 3 of 3 in all'],
    [{ a: 'fixed' }, '1 of 2 Critical open, 2 of 3 in all'],
    [{ a: 'fixed', b: 'accepted' }, '1 of 1 High open, 1 of 3 in all'],
    [{ a: 'fixed', b: 'accepted', c: 'fixed' }, '0 of 3 findings open'],
  ])('with the marks %j, the headline is "%s"', (statuses, headline) =>
    expect(openingOf(three, statuses).headline).toBe(headline),
  );

  test('the headline never hides that a list is partial, or that an unrated finding is open', () => {
    expect(openingOf([shell], { a: 'fixed' }, true).headline).toBe('0 of 1 listed finding open');
    expect(openingOf([shell, shell], { a: 'fixed' }).headline).toBe('1 of 2 Critical open');
    expect(openingOf([shell, shell], { a: 'fixed' }, true).headline).toBe(
      '1 of 2 Critical open, 1 of 2 listed',
    );
    expect(openingOf([shell, {}, { severity: null }], { a: 'fixed' }).headline).toBe(
      '2 of 3 findings open',
    );
  });

  test('a fixed finding is not among the worst, and a disputed one is not the next step', () => {
    expect(openingOf(three).harm).toContain('Among the worst is Shell');
    expect(openingOf(three, { a: 'fixed' }).harm).toContain('still open is SQL Injection');
    expect(openingOf(three).next).toContain('fix Shell');
    expect(openingOf(three, { a: 'disputed' }).next).toContain('fix SQL Injection');
  });

  test('calls nothing the worst where a finding is unrated, or the list is partial', () => {
    const redirect = { severity: 'low', category: 'Redirect', cweId: 601 };
    expect(
      openingOf([redirect, { severity: 'Blocker-X', category: 'Shell', cweId: 78 }]),
    ).toMatchObject({
      headline: '2 findings',
      harm: expect.stringMatching(/^Among them is Shell/),
    });
    expect(openingOf([redirect, redirect], {}, true)).toMatchObject({
      headline: '2 findings listed, rated Low',
      harm: expect.stringMatching(/^Among them is Redirect/),
    });
  });

  test('suggests the more harmful of two fixes that are otherwise equal', () => {
    const { harm, next } = openingOf([
      { category: 'XSS', cweId: 79 },
      { category: 'Shell', cweId: 78 },
    ]);
    expect([harm, next]).toEqual([
      expect.stringContaining('Shell'),
      expect.stringContaining('Shell'),
    ]);
  });

  test('does not pass a lesser flaw off as the worst, where the worst is of an unknown kind', () => {
    const opening = openingOf([{ severity: 'critical', cweId: 1 }, { cweId: 601 }]);
    expect(opening).toMatchObject({ headline: '2 findings, 1 of them Critical', harm: null });
  });

  test.each([
    [[proven, proven], {}, 'fix SQL Injection at A.java:1, which accounts for 2 findings.'],
    [[proven, { location: 'B.java:2' }], { a: 'fixed' }, 'fix SQL Injection at B.java:2.'],
    [[withheld], {}, 'ask the sender for the details of SQL Injection.'],
  ])('suggests for %j, marked %j, to %s', (records, statuses, step) => {
    expect(openingOf(records, statuses).next).toBe(`Suggested next step: ${step}`);
  });
});
