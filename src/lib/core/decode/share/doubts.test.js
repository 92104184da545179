import { expect, test } from 'vitest';
import { casesOf } from '../../../../../tests/support/answers.js';
import { isAllClear } from '../../model/share.ts';
import { decodeShare } from './share.ts';

const decode = (body, receivedAt = '2026-12-25T12:00:00Z') =>
  decodeShare(body, { fields: {} }, { receivedAt });

test.each([
  [{ msg: '分享已过期' }],
  [{ msg: '扫描未完成' }],
  [{ msg: '任务提交成功' }],
  [{ message: 'Scan started successfully' }],
  [{ status: 'REVOKED' }],
  [{ status: 'SCANNING' }],
  [{ status: 'running' }],
  [{ scanState: 3 }],
  [{ shareType: 'PRIVATE' }],
  [{ visibility: 'team' }],
  [{ expiresAt: '2026-12-01T00:00:00Z' }],
  [{ expireTime: '2026-12-01 00:00:00' }],
  [{ revokedAt: '2026-12-01T00:00:00Z' }],
  [{ isPublic: false }],
  [{ success: false }],
  [{ requiresLogin: true }],
  [{ errCode: 7 }],
  [{ progress: 40 }],
  [{ hiddenCount: 2 }],
  [{ skipped: ['src/'] }],
])('%j casts doubt on an empty list, and is quoted', (said) => {
  const [[key, value]] = Object.entries(said);
  for (const body of [
    { vuls: [], ...said },
    { code: 0, data: { vuls: [], ...said } },
  ]) {
    expect(isAllClear(decode(body))).toBe(false);
    expect(decode(body).doubts).toEqual([`${key}: ${JSON.stringify(value)}`]);
  }
});

test.each([
  { requestId: 'failed-7f3a', traceId: 1234, vulShareId: 99 },
  { code: 0, msg: '操作成功', status: 'COMPLETED', total: 0 },
  { shareType: 'PUBLIC', expiresAt: '2027-01-01T00:00:00Z', expired: false, progress: 100 },
  { generatedAt: '2026-01-01T00:00:00Z', issuedAt: 1790000000, allowDelete: true, tags: ['web'] },
])('%j casts none', (said) => expect(isAllClear(decode({ vuls: [], ...said }))).toBe(true));

test('an expiry is judged at the time of the reply, so a saved copy does not change its mind', () => {
  const body = { vuls: [], expiresAt: '2020-06-01T00:00:00Z' };
  expect(isAllClear(decode(body, '2020-05-01T00:00:00Z'))).toBe(true);
});

test.each(casesOf('empty-lists'))('$name', ({ name, body, allClear }) => {
  // Its code flag casts doubt, though another says that the code was accepted.
  expect(isAllClear(decode(body))).toBe(allClear && name !== 'code-accepted');
});
