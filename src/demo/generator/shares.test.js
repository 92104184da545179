import { expect, test } from 'vitest';
import { shareBody } from '../replies.ts';
import { generateFindings } from './scan.ts';
import { large, retest } from './shares.ts';

const sinkOf = ({ sink }) => sink && `${sink.location.file_uri}:${sink.location.start_line}`;
const hostOf = ({ findings }) =>
  new URL(findings.find(({ apiPath }) => apiPath?.startsWith('http')).apiPath).host;
const count = (test) => large.findings.filter(test).length;

test('the large share’s rows have 64 hex characters for an id, and no place', () => {
  const { data, exploitChains } = shareBody(large);
  expect([data.length, exploitChains.length]).toEqual([120, 6]);
  for (const row of data) {
    expect(row.vulId).toMatch(/^[\da-f]{64}$/);
    expect(Object.keys(row).join()).toBe(
      'vulId,ovId,taskId,category,description,cweId,severity,purchaseStatus,price',
    );
  }
  const distinct = (name) => new Set(data.map((row) => row[name])).size;
  expect([distinct('vulId'), distinct('description')]).toEqual([120, distinct('category')]);
});

test('half of it shares five sink lines, and some findings lack a proof, details or a fix', () => {
  const sinks = large.findings.map(sinkOf).filter(Boolean);
  const shared = sinks.filter((sink) => sinks.indexOf(sink) !== sinks.lastIndexOf(sink));
  expect([shared.length, new Set(shared).size]).toEqual([60, 5]);
  expect(count(({ purchaseStatus }) => purchaseStatus !== 'PURCHASED')).toBe(10);
  expect(count(({ verifyResult }) => verifyResult && verifyResult !== 'VERIFY_PASS')).toBe(16);
  expect(count(({ pocScript, fixSuggestion }) => pocScript && !fixSuggestion)).toBe(22);
  expect(count(({ pocScript }) => pocScript?.includes('JSESSIONID='))).toBe(110);
});

test('the retest has new ids, moved lines and another test host', () => {
  const ids = new Set(large.findings.map(({ vulId }) => vulId));
  const sinks = new Set(large.findings.map(sinkOf).filter(Boolean));
  expect(retest.findings.filter((one) => ids.has(one.vulId) || sinks.has(sinkOf(one)))).toEqual([]);
  expect(hostOf(retest)).not.toBe(hostOf(large));
});

test('brief findings are small enough for 100,000 to fit in one reply', () => {
  expect(JSON.stringify(generateFindings(1000, { isBrief: true })).length).toBeLessThan(2_400_000);
});
