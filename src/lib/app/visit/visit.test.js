import { savedSource } from '$lib/core/snapshot/saved-source.ts';
import { expect, test } from 'vitest';
import { answer, holdBack } from '../../../../tests/support/site.js';
import { snapshotFrom } from '../../../../tests/support/snapshots.ts';
import { newTab, rememberedCode, settle, until } from '../../../../tests/support/visits.js';
import { offerCode } from '../code/tab-codes.ts';
import { Visits } from './visits.ts';

const sentCodes = (site) =>
  site.callsTo('protected').map(({ body }) => body && JSON.parse(body).extractionCode);

test('an open share is read with one request', async () => {
  const { site, open } = await newTab();
  const visit = await open('demo');
  expect([visit.rows.length, visit.code.accepted]).toEqual([15, null]);
  expect(site.callsTo('demo')).toMatchObject([{ method: 'GET' }]);
});

test('a code is remembered only once it is accepted', async () => {
  const { site, open } = await newTab();
  const visit = await open('protected');
  expect(visit.opened.failure.kind).toBe('code-required');
  expect(await visit.submit('nope')).toMatchObject({ kind: 'wrong-code' });
  expect([visit.share, rememberedCode('protected')]).toEqual([undefined, null]);
  expect(await visit.submit('k7Qp')).toBeNull();
  expect([visit.rows.length, rememberedCode('protected')]).toEqual([8, 'k7Qp']);
  expect((await open('protected')).code.accepted).toBe('k7Qp');
  expect(sentCodes(site)).toEqual(['', 'nope', 'k7Qp', 'k7Qp']);
});

test('a queued code is sent once if it is refused, and again if it had no verdict', async () => {
  const { site, open } = await newTab();
  site.reply('protected', {}, 503);
  offerCode('protected', 'nope');
  const visit = await open('protected');
  site.restore('protected');
  for (const kind of ['wrong-code', 'code-required']) {
    visit.restart();
    expect((await until(() => visit.opened)).failure.kind).toBe(kind);
  }
  expect(sentCodes(site)).toEqual(['nope', 'nope', '']);
});

test('locking forgets the code and everything fetched with it', async () => {
  const { visits, open } = await newTab();
  const visit = await open('protected');
  visits.offerCode('protected', 'k7Qp');
  await until(() => visit.share);
  await visit.loader.want('finding', 'v1');
  expect(visit.answers.result('finding', 'v1').ok).toBe(true);
  visit.lock();
  expect((await until(() => visit.opened)).failure.kind).toBe('code-required');
  expect(visit.answers.result('finding', 'v1')).toBeUndefined();
  expect([visit.code.accepted, rememberedCode('protected')]).toEqual([null, null]);
});

test('a detail that refuses the code asks for it, but only once, and the report stays', async () => {
  const { site, open } = await newTab();
  offerCode('protected', 'k7Qp');
  const visit = await open('protected');
  site.reply('protected/vuls/v1', { errCode: 'EXTRACTION_CODE_INVALID' }, 403);
  const cause = () => visit.answers.result('finding', 'v1').failure.kind;
  await visit.loader.want('finding', 'v1');
  expect([cause(), visit.opened.ok]).toEqual(['wrong-code', true]);
  await visit.loader.tryCode('finding', 'v1', 'k7Qp');
  expect([cause(), visit.opened.ok]).toEqual(['refused', true]);
});

test('beginning another visit ends the last, whose reply lands nowhere', async () => {
  const { site, visits, open } = await newTab();
  const release = holdBack(site, ({ path }) => path === 'demo');
  const left = visits.begin('demo', false);
  await until(() => site.callsTo('demo').length > 0);
  await open('empty');
  release();
  await settle();
  expect([left.signal.aborted, left.opened]).toEqual([true, undefined]);
});

test('an answer from before a restart is not shown after it', async () => {
  const { site, visits, open } = await newTab();
  const visit = await open('demo');
  let late;
  site.reply('demo/vuls/v1', (response) => (late = response));
  const wanted = visit.loader.want('finding', 'v1');
  await until(() => late);
  visits.restart();
  answer(late, 200, { vulId: 'v1', category: 'For the owner only', severity: 'high' });
  await Promise.all([wanted, until(() => visit.share)]);
  expect(visit.answers.result('finding', 'v1')).toBeUndefined();
});

test('a saved copy is read with no request, and only under its own id', async () => {
  const { site, visits } = await newTab();
  const snapshot = snapshotFrom({ findings: [{ vulId: 'a', category: 'XSS', severity: 'low' }] });
  visits.savedCopy = { snapshot, digest: '', mismatches: [], source: savedSource(snapshot) };
  const visit = visits.begin(snapshot.shareId, true);
  await until(() => visit.share);
  await visit.loader.want('finding', 'a');
  expect(visit.rows[0].heading.title).toBe('XSS');
  const other = visits.begin('demo', true);
  expect((await until(() => other.opened)).failure.kind).toBe('not-saved');
  expect(site.calls).toEqual([]);
});

test('with a broken config nothing is sent', async () => {
  await newTab();
  const sent = [];
  const visit = new Visits(null, { send: (url) => sent.push(url) }).begin('demo', false);
  expect((await until(() => visit.opened)).ok).toBe(false);
  expect(sent).toEqual([]);
});
