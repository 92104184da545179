import { defaults } from '$lib/core/config/settings.ts';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer, findingsOf } from '../../../../tests/support/site.js';
import {
  asked,
  chainsOf,
  idsTo,
  lacking,
  loadInBackground,
  newTab,
  openShare,
  rememberedCode,
  statesOf,
} from '../../../../tests/support/visits.js';
import { buildSnapshot } from '../tasks/build-snapshot.ts';

/** Calls `then` as the detail after this many is asked for. It may answer, by returning true. */
const after = (site, count, then) =>
  (site.before = async ({ path }, response) =>
    path?.includes('/vuls/') && asked(site).length > count && then(response));
import { maxConcurrency } from './concurrency.ts';

const loadAll = async (visit) => visit.loader.load({ ids: await lacking(visit) });

test('twelve failing details do not hold up the other 28', async () => {
  const { site, visit, loader } = await openShare(40);
  for (const id of idsTo(14).slice(2)) site.reply(`s/vuls/${id}`, {}, 500);
  const job = await loadAll(visit);
  await job.finished;
  expect(statesOf(loader, idsTo(40))).toEqual({ retrieved: 28, 'service-error': 12 });
  expect([job.stoppedBy, asked(site).length]).toEqual([undefined, 40]);
});

test('a service that fails 50 times in a row is left alone, and a retry begins with what was never tried', async () => {
  const { site, visit, loader } = await openShare(80);
  for (const id of idsTo(60)) site.reply(`s/vuls/${id}`, {}, 500);
  const job = await loadAll(visit);
  await job.finished;
  expect(job.stoppedBy).toMatchObject({ isRepeated: true, failure: { kind: 'service-error' } });
  const tried = asked(site);
  // Up to three more were under way.
  expect(tried.length).toBeLessThanOrEqual(53);
  site.calls.length = 0;
  await (
    await loadAll(visit)
  ).finished;
  expect(tried).not.toContain(asked(site)[0]);
  expect(statesOf(loader, idsTo(80))).toEqual({ retrieved: 20, 'service-error': 60 });
});

test('a service that is down stops the load after eight failures', async () => {
  const { site, visit } = await openShare(40);
  site.before = async (_, response) => !answer(response, 500, {});
  const job = await loadAll(visit);
  await job.finished;
  expect(job.stoppedBy).toEqual({ failure: expect.objectContaining({ kind: 'service-error' }) });
  expect(asked(site).length).toBeLessThanOrEqual(11);
});

test.each([
  ['expires', 'expired', (site) => (site.shares.at(-1).expired = true)],
  ['is removed', 'not-found', (site) => site.shares.pop()],
  ['gets another code', 'wrong-code', (site) => (site.shares.at(-1).code = 'next')],
])('a share that %s stops the load, and the rest is not asked for', async (_, kind, change) => {
  const { site, visit } = await openShare(60, { code: 'k7Qp' });
  let isChanged = false;
  after(site, 20, () => void (isChanged ||= Boolean(change(site))));
  const job = await loadAll(visit);
  await job.finished;
  const sent = asked(site).length;
  expect([job.stoppedBy.failure.kind, sent <= 20 + maxConcurrency + 1, visit.opened.ok]).toEqual([
    kind,
    true,
    true,
  ]);
  const { missing } = await buildSnapshot(visit, visit.rows, defaults, job.stoppedBy);
  expect(missing.filter(({ reason }) => reason === `not-asked:${kind}`)).toHaveLength(60 - sent);
  await (
    await loadAll(visit)
  ).finished;
  expect(asked(site)).toHaveLength(sent);
});

test('a rate limit is waited out by the reader’s load, and ends one that began by itself', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { site, visit, loader } = await openShare(30);
  after(site, 10, (response) => !answer(response, 429, {}, { 'Retry-After': '600' }));
  await loadInBackground(loader, 300);
  const sent = asked(site).length;
  expect(sent).toBeLessThanOrEqual(10 + maxConcurrency);
  expect(statesOf(loader, idsTo(30))).toEqual({
    retrieved: 10,
    'rate-limited': sent - 10,
    'not-asked': 30 - sent,
  });

  site.before = async () => false;
  const job = await loadAll(visit);
  await vi.advanceTimersByTimeAsync(500_000);
  expect([job.running, asked(site).length, loader.pause.resumeAt > Date.now()]).toEqual([
    true,
    sent,
    true,
  ]);
  await vi.advanceTimersByTimeAsync(100_000);
  await job.finished;
  expect(statesOf(loader, idsTo(30))).toEqual({ retrieved: 30 });
});

test('a rate limit that never ends is given up', async () => {
  const { site, visit } = await openShare(10);
  after(site, 0, (response) => !answer(response, 429, {}, { 'Retry-After': '0' }));
  const job = await loadAll(visit);
  await job.finished;
  expect(job.stoppedBy.failure.kind).toBe('rate-limited');
});

test.each([[{ message: 'Forbidden' }], [{ errCode: 'EXTRACTION_CODE_INVALID' }]])(
  'chains that answer 403 with %j take nothing away',
  async (body) => {
    const { site, visit, loader } = await openShare(10, {
      code: 'k7Qp',
      chains: chainsOf(3),
    });
    for (const { id } of visit.share.chains) site.reply(`s/exploit-chains/${id}`, body, 403);
    await loadInBackground(loader, 300);
    expect(statesOf(loader, ['c1', 'c2', 'c3'], 'chain')).toEqual({ refused: 3 });
    expect(statesOf(loader, idsTo(10))).toEqual({ retrieved: 10 });
    expect([visit.opened.ok, rememberedCode('s'), site.callsTo('s').length]).toEqual([
      true,
      'k7Qp',
      2,
    ]);
  },
);

test('one finding that blames the code is believed only once', async () => {
  const { site, visit, loader } = await openShare(20, { code: 'k7Qp' });
  site.reply('s/vuls/f1', { errCode: 'EXTRACTION_CODE_INVALID' }, 403);
  await (
    await loadAll(visit)
  ).finished;
  expect(loader.pause.failure.kind).toBe('wrong-code');
  await (
    await loadAll(visit)
  ).finished;
  expect([statesOf(loader, idsTo(20)), loader.pause]).toEqual([
    { retrieved: 19, refused: 1 },
    undefined,
  ]);
});

test('a bare 403 is put down to the code only if the share refuses it too, and a new code goes on', async () => {
  const { site, visit, loader } = await openShare(3, { code: 'k7Qp' });
  site.before = async ({ body }, response) => !body.includes('next') && !answer(response, 403, {});
  await loader.want('finding', 'f1');
  expect([statesOf(loader, ['f1']), rememberedCode('s')]).toEqual([{ 'wrong-code': 1 }, null]);
  site.shares.at(-1).code = 'next';
  expect(await loader.tryCode('finding', 'f1', 'next')).toBeNull();
  expect([statesOf(loader, ['f1']), rememberedCode('s'), visit.loader]).toEqual([
    { retrieved: 1 },
    'next',
    loader,
  ]);
});

test('against a service that fails at random, it states what the service saw, and retries reach every healthy record', async () => {
  const { site, open } = await newTab();
  const replies = {
    'service-error': [500, { message: 'Connection lease expired' }],
    unreadable: [200, '<html>Sign in</html>'],
    'not-found': [404, { message: 'Finding not found' }],
    refused: [403, { message: 'Forbidden' }],
    'rate-limited': [429, {}, { 'Retry-After': '0' }],
  };
  const ownFault = fc.constantFrom(...Object.keys(replies).slice(0, -1));
  const record = fc.record({
    first: fc.array(fc.constantFrom(...Object.keys(replies)), { maxLength: 3 }),
    always: fc.option(ownFault, { freq: 2 }),
  });
  const outage = fc.option(
    fc.record({ after: fc.nat(60), kind: fc.constantFrom('expired', 'service-error') }),
  );
  const outages = { ...replies, expired: [403, { errCode: 'SHARE_EXPIRED' }] };

  await fc.assert(
    fc.asyncProperty(
      fc.array(record, { minLength: 1, maxLength: 90, size: 'max' }),
      outage,
      async (plans, down) => {
        const ids = idsTo(plans.length);
        site.shares = [];
        site.before = async () => false;
        site.share('s', findingsOf(plans.length), { code: 'k7Qp' });
        const visit = await open('s');
        await visit.submit('k7Qp');
        const { loader, answers } = visit;
        /** What the service answered each time that it was asked for a record. */
        const seen = new Map(ids.map((id) => [id, []]));
        let count = 0;
        site.before = async ({ path }, response) => {
          const id = path.split('/vuls/')[1];
          const { first, always } = plans[ids.indexOf(id)] ?? {};
          const isDown = down && count++ >= down.after;
          const kind = isDown ? down.kind : id && (first[seen.get(id).length] ?? always);
          seen.get(id)?.push(kind ?? 'retrieved');
          return kind && !answer(response, ...outages[kind]);
        };

        const healthy = ids.filter((_, index) => plans[index].always === null);
        for (
          let round = 0;
          round === 0 || healthy.some((id) => !answers.result('finding', id)?.ok);
          round++
        ) {
          expect(round).toBeLessThan(12);
          const job = await loadAll(visit);
          await job.finished;
          const saw = ids.map((id) => seen.get(id).at(-1) ?? 'not-asked');
          const stated = ids.map((id) => loader.stateOf('finding', id));
          expect(stated.map(({ name, failure }) => failure?.kind ?? name)).toEqual(saw);
          const { missing } = await buildSnapshot(visit, visit.rows, defaults, job.stoppedBy);
          expect(missing.map(({ reason }) => reason.replace(/:.*/, ''))).toEqual(
            saw.filter((kind) => kind !== 'retrieved'),
          );
          if (saw.includes('not-asked')) expect(job.stoppedBy).toBeDefined();
          down = null;
        }
        expect(
          healthy.map((id) => seen.get(id).filter((kind) => kind === 'retrieved').length),
        ).toEqual(healthy.map(() => 1));
        visit.close();
      },
    ),
    { seed: 12, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) },
  );
}, 120_000);
