import { defaults } from '$lib/core/config/settings.ts';
import { expect, test } from 'vitest';
import { findingsOf, holdBack, watchConcurrency } from '../../../../tests/support/site.js';
import { newTab, settle, until } from '../../../../tests/support/visits.js';
import { buildSnapshot, lackingForSnapshot } from './build-snapshot.ts';

const asked = (site, folder = 'vuls') =>
  site.calls.flatMap(({ path }) => path.split(`/${folder}/`)[1] ?? []);
const idsTo = (count) => Array.from({ length: count }, (_, index) => `f${index + 1}`);
const findings = (ids) => [{ kind: 'finding', ids }];
const chainsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    vulId: `c${index + 1}`,
    title: 'A chain',
    steps: [{ vulId: 'f1' }],
  }));

async function openShare(count, rest = {}, prepare = () => undefined) {
  const { site, open } = await newTab();
  site.share('s', findingsOf(count), rest);
  prepare(site);
  const visit = await open('s');
  return { site, visit, loader: visit.loader, records: visit.records };
}

test('a record is asked for once, however many want it', async () => {
  const { site, loader, records } = await openShare(3);
  const job = loader.wantAll(findings(idsTo(3)));
  await Promise.all([loader.want('finding', 'f1'), loader.want('finding', 'f1'), job.finished]);
  await loader.want('finding', 'f2');
  expect(asked(site).sort()).toEqual(idsTo(3));
  expect([job.done, job.total, job.running, records.lackingFindings()]).toEqual([3, 3, false, []]);
});

test('two jobs make four requests at a time between them, and take turns', async () => {
  const { site, loader } = await openShare(24);
  const most = watchConcurrency(site);
  const long = loader.wantAll(findings(idsTo(23)));
  await until(() => asked(site).length === 4);
  expect(await loader.wantAll(findings(['f24'])).finished).toBe(true);
  expect(long.running).toBe(true);
  await long.finished;
  expect(most()).toBe(4);
});

test('the open page’s record does not wait behind a job', async () => {
  const { site, loader, records } = await openShare(10);
  const release = holdBack(site, ({ path }) => path !== 's/vuls/f10');
  const job = loader.wantAll(findings(idsTo(10)));
  await until(() => asked(site).length === 4);
  await loader.want('finding', 'f10');
  expect([records.result('finding', 'f10').ok, job.done]).toEqual([true, 0]);
  release();
});

test('a cancelled job ends at once, asks for no more, and keeps what was on its way', async () => {
  const { site, loader, records } = await openShare(10);
  const release = holdBack(site, () => true);
  const job = loader.wantAll([...findings(idsTo(9)), ...findings(['f10'])]);
  await until(() => asked(site).length === 4);
  job.cancel();
  expect([await job.finished, job.running]).toEqual([false, false]);
  release();
  await until(() => records.lackingFindings().length === 6);
  await settle();
  expect(asked(site).sort()).toEqual(idsTo(4));
});

test('a job gives up on a service that keeps failing, and the next one tries again', async () => {
  const { site, loader, records } = await openShare(40);
  for (const id of idsTo(40)) site.reply(`s/vuls/${id}`, {}, 500);
  expect(await loader.wantAll(findings(idsTo(40))).finished).toBe(true);
  // Eight faults end it, with up to three more requests already under way.
  expect(asked(site).length).toBeGreaterThanOrEqual(8);
  expect(asked(site).length).toBeLessThanOrEqual(11);
  expect(records.result('finding', 'f1').failure.kind).toBe('service-error');
  for (const id of idsTo(40)) site.restore(`s/vuls/${id}`);
  await loader.wantAll(findings(records.lackingFindings())).finished;
  expect(records.lackingFindings()).toEqual([]);
});

test('leaving the share cancels its jobs', async () => {
  const { site, visit, loader } = await openShare(10);
  const release = holdBack(site, () => true);
  const job = loader.wantAll(findings(idsTo(10)));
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
])('unasked, of %i chains it fetches %i, and no finding that has a row', async (count, fetched) => {
  const { site, records } = await openShare(3, { chains: chainsOf(count) });
  await until(() => records.lackingChains().length === count - fetched);
  await settle();
  expect([asked(site, 'exploit-chains').length, asked(site)]).toEqual([fetched, []]);
});

test('unasked, it fills in bare ids, and follows the chains that they name', async () => {
  const { site, records } = await openShare(2, { chains: chainsOf(2) }, (site) => {
    site.reply('s', { title: 'T', vulIds: ['f1', 'f2', 'c2'] });
    site.shares.at(-1).findings[0].exploitChains = ['c1'];
  });
  await until(() => records.replies('chain').size === 2 && records.rows.length === 2);
  expect(records.rows.map(({ heading }) => heading.title)).toEqual(['Weakness 1', 'Weakness 2']);
  expect(asked(site, 'exploit-chains').sort()).toEqual(['c1', 'c2']);
});

test('a chain that fails is not asked for again unasked', async () => {
  const { site, loader, records } = await openShare(1, { chains: chainsOf(1) }, (site) =>
    site.reply('s/exploit-chains/c1', {}, 500),
  );
  await until(() => records.result('chain', 'c1'));
  await loader.want('finding', 'f1');
  await loader.loadUnasked();
  await settle();
  expect(asked(site, 'exploit-chains')).toEqual(['c1']);
});

test('a hint is followed only if it stands, and nothing else is being fetched', async () => {
  const { site, loader, records } = await openShare(4);
  const [first, second, third] = records.rows;
  loader.expect(first, 0)();
  const release = holdBack(site, () => true);
  const busy = loader.want('finding', 'f4');
  loader.expect(second, 0);
  await settle();
  release();
  await busy;
  loader.expect(third, 0);
  await until(() => records.result('finding', 'f3'));
  expect(asked(site)).toEqual(['f4', 'f3']);
});

test('a row with no id of its own is never asked for', async () => {
  const { site, loader, records } = await openShare(0, {}, (site) =>
    site.reply('s', { vuls: [{ category: 'XSS', severity: 'low' }] }),
  );
  await loader.want('finding', records.rows[0].key);
  expect(site.calls).toHaveLength(1);
});

test('a snapshot gets findings, chains and the chains’ own findings, and names what failed', async () => {
  const chains = [{ vulId: 'c1', title: 'A chain', steps: [{ vulId: 'f1' }, { vulId: 'x' }] }];
  const unlisted = [{ vulId: 'x', category: 'Not listed', severity: 'low' }];
  const { site, visit, loader, records } = await openShare(2, { chains, unlisted });
  site.reply('s/vuls/f2', {}, 500);
  await loader.wantAll(lackingForSnapshot(visit, records.rows)).finished;
  const snapshot = buildSnapshot(visit, records.rows, defaults);
  expect([...snapshot.findings.keys(), ...snapshot.chains.keys()]).toEqual(['f1', 'x', 'c1']);
  expect(snapshot.missing).toEqual([{ kind: 'finding', id: 'f2', reason: 'service-error' }]);
});
