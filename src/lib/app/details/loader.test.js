import { defaults } from '$lib/core/config/settings.ts';
import { expect, test } from 'vitest';
import { answer, findingsOf, holdBack, watchConcurrency } from '../../../../tests/support/site.js';
import {
  asked,
  chainsOf,
  idsTo,
  lacking,
  loadInBackground,
  openShare,
  settle,
  statesOf,
  until,
} from '../../../../tests/support/visits.js';
import { buildSnapshot, scopeOfSnapshot } from '../tasks/build-snapshot.ts';

test('a record is asked for once, however many want it', async () => {
  const { site, visit, loader } = await openShare(3);
  const job = loader.load({ ids: idsTo(3) });
  await Promise.all([loader.want('finding', 'f1'), loader.want('finding', 'f1'), job.finished]);
  await loader.want('finding', 'f2');
  expect(asked(site).sort()).toEqual(idsTo(3));
  expect([job.done, job.total, job.running, await lacking(visit)]).toEqual([3, 3, false, []]);
});

test('two jobs share the places for requests, and take turns', async () => {
  const { site, loader } = await openShare(60);
  const most = watchConcurrency(site);
  const long = loader.load({ ids: idsTo(59) });
  await until(() => asked(site).length >= 4);
  expect(await loader.load({ ids: ['f60'] }).finished).toBe(true);
  expect(long.running).toBe(true);
  await long.finished;
  expect(most()).toBeGreaterThan(4);
  expect(most()).toBeLessThanOrEqual(12);
});

test.each([
  [503, {}],
  [429, { 'Retry-After': '1' }],
])(
  'a service that answers %i past five at a time is not hurried again',
  async (status, headers) => {
    const { site, visit, loader } = await openShare(80, {}, undefined, { backOff: [50, 150] });
    let underWay = 0;
    const refused = [];
    site.before = async ({ path }, response) => {
      if (underWay >= 5) return refused.push(path) && !answer(response, status, {}, headers);
      underWay++;
      await new Promise((resolve) => setTimeout(resolve, 10));
      underWay--;
    };
    await loadInBackground(loader, 300);
    expect(await lacking(visit)).toEqual([]);
    expect(refused.length).toBeGreaterThan(0);
    expect(refused.filter((path) => Number(path.split('/f')[1]) > 40)).toEqual([]);
  },
);

test('the open page’s record does not wait behind a job', async () => {
  const { site, loader, answers } = await openShare(10);
  const release = holdBack(site, ({ path }) => path !== 's/vuls/f10');
  const job = loader.load({ ids: idsTo(10) });
  await until(() => asked(site).length === 4);
  await loader.want('finding', 'f10');
  expect([answers.result('finding', 'f10').ok, job.done]).toEqual([true, 0]);
  release();
});

test('a cancelled job ends at once, asks for no more, and keeps what was on its way', async () => {
  const { site, visit, loader } = await openShare(10);
  const release = holdBack(site, () => true);
  const job = loader.load({ ids: idsTo(9), referenced: () => [{ kind: 'finding', ids: ['f10'] }] });
  await until(() => asked(site).length === 4);
  job.cancel();
  expect([await job.finished, job.running]).toEqual([false, false]);
  release();
  await until(async () => (await lacking(visit)).length === 6);
  await settle();
  expect(asked(site).sort()).toEqual(idsTo(4));
});

test('a detail is in one state at a time', async () => {
  const { site, loader } = await openShare(4, {}, (site) => {
    site.shares.at(-1).findings[3].purchaseStatus = 'UNPURCHASED';
    site.reply('s/vuls/f3', {}, 500);
  });
  expect(statesOf(loader, idsTo(4))).toEqual({ 'not-asked': 3, withheld: 1 });
  const release = holdBack(site, () => true);
  const job = loader.load({ ids: ['f2', 'f3', 'f4'] });
  await until(() => asked(site).length === 3);
  expect(statesOf(loader, idsTo(4))).toEqual({ 'not-asked': 1, loading: 3 });
  release();
  await job.finished;
  expect(statesOf(loader, idsTo(4))).toEqual({
    'not-asked': 1,
    retrieved: 1,
    'service-error': 1,
    withheld: 1,
  });
});

test('up to `autoLoad` findings load by themselves, worst first', async () => {
  const { site, visit, loader } = await openShare(12, {}, (site) => {
    site.shares.at(-1).findings = findingsOf(12, (number) => ({
      severity: number > 8 ? 'critical' : 'low',
    }));
  });
  const release = holdBack(site, () => true);
  const loaded = loadInBackground(loader, 12);
  await until(() => asked(site).length === 4);
  expect(asked(site).sort()).toEqual(['f10', 'f11', 'f12', 'f9']);
  release();
  await loaded;
  expect(asked(site)).toHaveLength(12);
  expect(visit.rows.map(({ detailLevel }) => detailLevel)).toEqual(Array(12).fill('all'));
});

test('what the reader asks for goes ahead of what loads by itself', async () => {
  const { site, loader } = await openShare(20);
  const release = holdBack(site, () => true);
  loader.shareLoad.begin(300);
  await until(() => asked(site).length === 4);
  const job = loader.load({ ids: idsTo(20).slice(12) });
  await settle();
  watchConcurrency(site);
  release();
  await job.finished;
  expect(asked(site).slice(4, 12).sort()).toEqual(idsTo(20).slice(12).sort());
});

test('leaving the share cancels its jobs', async () => {
  const { site, visit, loader } = await openShare(10);
  const release = holdBack(site, () => true);
  const job = loader.load({ ids: idsTo(10) });
  await until(() => asked(site).length === 4);
  visit.close();
  expect(await job.finished).toBe(false);
  release();
  await settle();
  expect(asked(site)).toHaveLength(4);
});

test.each([
  [12, 12],
  [13, 0],
])(
  'past `autoLoad`, of %i chains it fetches %i, and no finding that has a row',
  async (count, fetched) => {
    const { site, visit, loader } = await openShare(3, { chains: chainsOf(count) });
    await loadInBackground(loader, 2);
    expect(await lacking(visit, 'chain')).toHaveLength(count - fetched);
    await settle();
    expect([asked(site, 'exploit-chains').length, asked(site)]).toEqual([fetched, []]);
  },
);

test('unasked, it fills in bare ids, and follows the chains that they name', async () => {
  const { site, visit, loader } = await openShare(2, { chains: chainsOf(2) }, (site) => {
    site.reply('s', { title: 'T', vulIds: ['f1', 'f2', 'c2'] });
    site.shares.at(-1).findings[0].exploitChains = ['c1'];
  });
  await loadInBackground(loader, 0);
  expect(visit.rows.map(({ heading }) => heading.title)).toEqual(['Weakness 1', 'Weakness 2']);
  expect(asked(site, 'exploit-chains').sort()).toEqual(['c1', 'c2']);
});

test('a chain that fails is not asked for again unasked', async () => {
  const { site, loader, answers } = await openShare(1, { chains: chainsOf(1) }, (site) =>
    site.reply('s/exploit-chains/c1', {}, 500),
  );
  await loadInBackground(loader, 0);
  await until(() => answers.result('chain', 'c1'));
  await loader.want('finding', 'f1');

  await settle();
  expect(asked(site, 'exploit-chains')).toEqual(['c1']);
});

test('a hint is followed only if it stands, and nothing else is being fetched', async () => {
  const { site, visit, loader, answers } = await openShare(4);
  const [first, second, third] = visit.rows;
  await loadInBackground(loader, 1);
  loader.expect(first, 0)();
  const release = holdBack(site, () => true);
  const busy = loader.want('finding', 'f4');
  loader.expect(second, 0);
  await settle();
  release();
  await busy;
  loader.expect(third, 0);
  await until(() => answers.result('finding', 'f3'));
  expect(asked(site)).toEqual(['f4', 'f3']);
});

test('with `autoLoad` at 0, no hint is followed', async () => {
  const { site, visit, loader } = await openShare(2);
  await loadInBackground(loader, 0);
  loader.expect(visit.rows[0], 0);
  await settle();
  expect(asked(site)).toEqual([]);
});

test('a row with no id of its own is never asked for', async () => {
  const { site, visit, loader } = await openShare(0, {}, (site) =>
    site.reply('s', { vuls: [{ category: 'XSS', severity: 'low' }] }),
  );
  await loader.want('finding', visit.rows[0].key);
  expect(site.calls).toHaveLength(1);
});

test('a snapshot gets findings, chains and the chains’ own findings, and names what failed', async () => {
  const chains = [{ vulId: 'c1', title: 'A chain', steps: [{ vulId: 'f1' }, { vulId: 'x' }] }];
  const unlisted = [{ vulId: 'x', category: 'Not listed', severity: 'low' }];
  const { site, visit, loader } = await openShare(2, { chains, unlisted });
  site.reply('s/vuls/f2', {}, 500);
  await loader.load(scopeOfSnapshot(visit, visit.rows)).finished;
  const snapshot = await buildSnapshot(visit, visit.rows, defaults);
  expect([...snapshot.findings.keys(), ...snapshot.chains.keys()]).toEqual(['f1', 'x', 'c1']);
  expect(snapshot.missing).toEqual([{ kind: 'finding', id: 'f2', reason: 'service-error' }]);
});
