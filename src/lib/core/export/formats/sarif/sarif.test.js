import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasData, readData } from '../../../../../../tests/support/outside-data.js';
import {
  chinese,
  english,
  snapshotFrom,
  snapshotOf,
  snapshotWith,
  textOf,
} from '../../../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../../../demo/shares.ts';
import { writeFile } from '../../write-file.ts';
import { uriOf } from './locations.ts';

const logOf = async (...given) => JSON.parse(await textOf('sarif', ...given));
const runOf = async (...given) => (await logOf(...given)).runs[0];
const demo = snapshotFrom(sampleShares[0]);

describe.skipIf(!hasData)('against the SARIF 2.1.0 schema', () => {
  let faultsIn;
  beforeAll(() => {
    const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
    const validate = ajv.compile(readData('sarif/sarif-schema-2.1.0.json'));
    faultsIn = async (...given) => (validate(await logOf(...given)) ? [] : validate.errors);
  });

  test.each(sampleShares)('the $id share is valid', async (share) => {
    for (const options of [english, chinese])
      expect(await faultsIn(snapshotFrom(share), options)).toEqual([]);
  });

  test.each([
    'bandit',
    'github-code-scanning',
    'gitlab-sast',
    'hackerone',
    'nuclei',
    'trivy',
    'zap',
  ])('a record from %s is valid', async (name) => {
    const findings = { a: readData(`findings/${name}.json`) };
    expect(await faultsIn(snapshotOf({ vulIds: ['a'] }, { findings }))).toEqual([]);
  });

  test('hostile and odd findings are valid', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('a b#c?%', 'C:\\x\\y.cs', '//host/x', 'file:///%zz', 'a:b', '\ud800', './'),
    );
    const number = fc.integer({ min: -1, max: 12 });
    const location = fc.record(
      { file_uri: text, start_line: number, start_column: number, end_column: number },
      { requiredKeys: [] },
    );
    const finding = fc.record(
      {
        category: text,
        severity: text,
        cvssScore: number,
        cweId: number,
        file: text,
        line: number,
        apiPath: text,
        status: fc.constantFrom('fixed', 'open', 'other'),
        sink: fc.record({ location, method: text }),
        codeFlow: fc.array(location),
        tags: fc.jsonValue(),
      },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(fc.array(finding), fc.jsonValue(), async (vuls, tags) => {
      expect(
        await faultsIn(snapshotOf({ title: 'T', vuls: [...vuls, 'unfetched'], tags })),
      ).toEqual([]);
    });
    await fc.assert(property, { seed: 6, numRuns: 80 });
  });
});

test('has what GitHub code scanning requires', async () => {
  const findings = [
    ...sampleShares[0].findings,
    { vulId: 'bare' },
    { vulId: 'long', category: '['.repeat(3000) },
  ];
  const { $schema, version, runs } = await logOf(snapshotFrom({ findings }));
  const { rules, name } = runs[0].tool.driver;
  expect([$schema, version, name]).toEqual([
    expect.stringContaining('2.1.0'),
    '2.1.0',
    'vulshare-viewer',
  ]);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  for (const rule of rules) {
    expect(rule.name.length).toBeLessThanOrEqual(255);
    for (const { text } of [rule.shortDescription, rule.fullDescription, rule.help])
      expect(text).toMatch(/^[^]{1,1024}$/);
    expect(rule.properties.tags).toContain('security');
  }
  expect(runs[0].results).toHaveLength(findings.length);
  for (const result of runs[0].results) {
    expect(rules[result.ruleIndex].id).toBe(result.ruleId);
    expect(result.message.text).not.toBe('');
    expect(result.partialFingerprints.primaryLocationLineHash).toMatch(/^[\da-f]{16}:\d+$/);
    const { artifactLocation, region } = result.locations[0].physicalLocation;
    expect(artifactLocation.uri).not.toBe('');
    expect(region.startLine).toBeGreaterThan(0);
  }
});

test('gives each rank of a category its own level and security severity', async () => {
  const { tool } = await runOf(demo);
  const rules = tool.driver.rules.filter(({ name }) => name === 'SQL Injection');
  expect(
    rules.map(({ id, defaultConfiguration, properties }) => [
      id,
      defaultConfiguration.level,
      properties['security-severity'],
    ]),
  ).toEqual([
    ['sql-injection/critical', 'error', '9.8'],
    ['sql-injection/high', 'error', '8.0'],
    ['sql-injection/medium', 'warning', '5.5'],
  ]);
  expect(rules[0].properties.tags).toContain('external/cwe/cwe-089');
});

test('writes the flow from source to sink', async () => {
  const [{ codeFlows, locations }] = (await runOf(demo)).results;
  const steps = codeFlows[0].threadFlows[0].locations.map(({ location }) => location);
  expect(steps[0].message.text).toMatch(/^Input \(source\)/);
  expect(steps.at(-1).physicalLocation).toEqual(locations[0].physicalLocation);
});

test('fingerprints outlast new ids and moved lines, and tell twins apart', async () => {
  const prints = async (ids, start_line) => {
    const sink = { code_snippet: 'run(q)', location: { file_uri: 'A.java', start_line } };
    const findings = ids.map((vulId) => ({ vulId, category: 'SQL Injection', sink }));
    return (await runOf(snapshotFrom({ findings }))).results.map(
      (result) => result.partialFingerprints,
    );
  };
  const before = await prints(['a', 'b'], 10);
  expect(await prints(['x', 'y'], 25)).toEqual(before);
  expect(before[0]).not.toEqual(before[1]);
});

test('a session in the endpoint’s path changes no fingerprint', async () => {
  const printOf = async (url) => {
    const findings = [{ vulId: 'a', category: 'SQL Injection', apiPath: url }];
    return (await runOf(snapshotFrom({ findings }))).results[0].partialFingerprints;
  };
  const plain = await printOf('/orders/list?sort=a');
  expect(await printOf('/orders/list;jsessionid=3B743B7E?sort=a')).toEqual(plain);
  expect(await printOf('/orders;sid=91/list?sort=a')).toEqual(plain);
  expect(await printOf('/orders/list;session-id=11;app.sid=7?sort=a')).toEqual(plain);
  // A payload is part of what was found.
  expect(await printOf('/orders/list?sort=a;b=1')).not.toEqual(plain);
  expect(await printOf('/orders/list;.js?sort=a')).not.toEqual(plain);
});

test.each([
  ['a whole share', demo, null, true],
  ['an empty share', snapshotOf({ title: 'T', vuls: [] }), null, true],
  ['a list that was not understood', snapshotOf({ title: 'T' }), null, false],
  ['a partial list', snapshotOf({ vuls: [{ severity: 'low' }], total: 2 }), null, false],
  ['a missing detail', snapshotOf({ vulIds: ['a'] }), null, false],
  ['a filter that matches nothing', demo, { keys: [], description: 'None' }, false],
])('executionSuccessful is honest about %s', async (_, snapshot, filter, successful) => {
  const [{ executionSuccessful, toolExecutionNotifications }] = (await runOf(snapshot, { filter }))
    .invocations;
  expect(executionSuccessful).toBe(successful);
  const { warnings } = await writeFile('sarif', snapshot, { ...english, filter });
  expect(/GitHub code scanning may refuse/.test(warnings.join())).toBe(!successful);
  expect(toolExecutionNotifications.some(({ level }) => level === 'error')).toBe(!successful);
});

test('each part of a share has its own category, which outlasts a rescan', async () => {
  const idOf = async (keys, criteria) =>
    (await runOf(demo, { filter: { keys, criteria, description: 'Part' } })).automationDetails.id;
  const critical = await idOf(['v1'], 'critical');
  expect(critical).toMatch(/^vulshare-viewer-s1-filtered-[\da-f]{8}\/$/);
  expect(await idOf(['v6'], 'critical')).toBe(critical);
  expect(await idOf(['v1'], 'high')).not.toBe(critical);
  expect(await idOf(['v1', 'v2'])).toBe(await idOf(['v2', 'v1']));
  expect(await idOf(['v1', 'v2'])).not.toBe(await idOf(['v1', 'v3']));
});

test('masking changes no fingerprint and no rule', async () => {
  const secret = '3f2a9c1b7d4e5f60a1b2c3d4e5f60718';
  const sink = {
    code_snippet: `sign("${secret}")`,
    location: { file_uri: 'A.java', start_line: 3 },
  };
  const snapshot = snapshotWith({ sink, apiPath: `/a;jsessionid=${secret}` });
  const [masked] = (await runOf(snapshot)).results;
  const [exact] = (await runOf(snapshot, { isUnmasked: true })).results;
  expect(JSON.stringify(masked.locations)).toMatch(/sign\(\\"MASKED_1.*jsessionid=MASKED_1/);
  expect([masked.ruleId, masked.partialFingerprints]).toEqual([
    exact.ruleId,
    exact.partialFingerprints,
  ]);
});

test('a message holds no link or placeholder, and the properties hold the exact text', async () => {
  const description = 'List<User> [a](javascript:x) {0} \\[b] C:\\temp';
  const [{ message, properties }] = (await runOf(snapshotWith({ description, odd: [1] }))).results;
  expect(message.text).toContain(String.raw`List<User> \[a\](javascript:x) {{0}} \\\[b\] C:\temp`);
  expect(properties).toMatchObject({ description, otherDetails: { odd: [1] } });
});

test.each([
  ['./src/a b.js', 'src/a%20b.js'],
  ['src\\订单.cs', 'src/%E8%AE%A2%E5%8D%95.cs'],
  ['C:\\app\\A.cs', 'file:///C:/app/A.cs'],
  ['file:///srv/a%20b.py', 'file:///srv/a%20b.py'],
  ['file:\\\\\\C:\\app\\A.cs', 'file:///C:/app/A.cs'],
  ['jar:a#b', 'jar%3Aa%23b'],
])('the path %s becomes %s', (path, uri) => expect(uriOf(path)).toBe(uri));
