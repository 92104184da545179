import { expect, test } from 'vitest';
import { isClosed } from '../../model/service-status.ts';
import { decodeShare } from '../share/share.ts';
import { decodeFinding } from './finding.ts';

const own = { vulId: 'a', category: 'XSS', severity: 'high' };
const decode = (record, listed, fields = {}) =>
  decodeFinding({ ...own, ...record }, listed && { ...own, ...listed }, { fields });
/** As a finding's page reads it, and as a row of the list does. */
const closings = (record) =>
  [decode(record), decodeShare({ vuls: [{ ...own, ...record }] }, { fields: {} }).rows[0]].map(
    ({ status }) => isClosed(status),
  );

test.each([
  { status: 'fixed', isFixed: false },
  { status: 'Fixed', fixed: 'false' },
  { status: 'resolved', is_fixed: 0 },
  { status: 'closed', resolved: 'no' },
  { status: 'fixed', is_mitigated: false },
  { status: 'fixed', active: true },
  { status: 'fixed', stillOpen: true },
  { status: 'fixed', unresolved: true },
  { status: 'fixed', state: 'open' },
  { status: 'fixed', state: 'in progress' },
  { status: 'closed', fixStatus: 'NOT_FIXED' },
  { status: 'closed', resolution: 'Unresolved' },
  { status: 'false_positive', falsePositive: false },
  { status: 'wontfix', riskAccepted: false },
  { 状态: '已修复', isFixed: false },
  { attributes: { status: 'fixed', isFixed: false } },
])('a record that contradicts itself stays open: %j', (record) =>
  expect(closings(record)).toEqual([false, false]),
);

test.each([
  { port: 22, state: 'closed' },
  { portId: '22', status: 'CLOSED' },
  { protocol: 'tcp', state: 'closed' },
  { port: { number: 22, state: 'closed' } },
  { 端口: 22, 状态: '已关闭' },
  { Status: 'fixed', FixedVersion: '1.2' },
])('the status of something else is not the finding’s, and is kept: %j', (record) => {
  expect(closings(record)).toEqual([false, false]);
  expect(decode(record)).toMatchObject({ status: null, other: record });
});

test.each([
  { state: 'closed' },
  { status: 'fixed', isFixed: true, active: false },
  { status: 'fixed', falsePositive: false, isIgnored: false, fixedAt: null },
  { status: 'fixed', state: 'closed', previousStatus: 'open', purchaseStatus: 'PURCHASED' },
  { status: 'false_positive', isFixed: false },
  { status: 'dismissed', fixed: false },
  { status: 'fixed', port: 443 },
  { vulStatus: 'closed', port: 443 },
  { state: 'closed', report: 'Q3' },
])('a record that agrees with itself is closed: %j', (record) =>
  expect(closings(record)).toEqual([true, true]),
);

test('a contradiction is shown in the service’s own words', () => {
  expect(decode({ status: 'fixed', isFixed: false }).status).toEqual({
    word: 'fixed / isFixed: false',
    state: null,
  });
});

test('a detail overrules its row only under the keys that it has', () => {
  const row = { status: 'open', isFixed: false };
  expect(decode({ status: 'fixed', isFixed: true }, row).status.state).toBe('fixed');
  expect(decode({}, { status: 'fixed', isFixed: false }).status.state).toBeNull();
  expect(decode({ isFixed: false }, { status: 'fixed' }).status.state).toBeNull();
});

test('the operator’s path is believed', () => {
  const record = { port: 22, state: 'closed', active: true };
  expect(decode(record, undefined, { 'finding.status': 'state' }).status.state).toBe('closed');
});
