import { setMaxListeners } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { codesOf, forgetCodes, offerCode } from '../../src/lib/app/code/tab-codes.ts';
import { Visits } from '../../src/lib/app/visit/visits.ts';
import { defaults } from '../../src/lib/core/config/settings.ts';
import { findingsOf, startSite } from './site.js';

// Each request under way listens to its visit's signal, and only Node warns of more than ten.
setMaxListeners(50);

/** A tab with no code of any share yet, and the demo service behind a real server. */
export async function newTab(options = {}) {
  const site = await startSite();
  vi.stubGlobal('location', new URL(site.url));
  const tab = { name: '' };
  vi.stubGlobal('window', Object.assign(tab, { parent: tab }));
  forgetCodes();
  onTestFinished(site.stop);
  const visits = new Visits({ ...defaults, baseUrl: site.url }, { backOff: [], ...options });
  async function open(shareId) {
    const visit = visits.begin(shareId, false);
    onTestFinished(() => visit.close());
    await until(() => visit.opened);
    return visit;
  }
  return { site, visits, open };
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

/** Long enough for a request that was about to be made to reach the server. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 100));

export const asked = (site, folder = 'vuls') =>
  site.calls.flatMap(({ path }) => path.split(`/${folder}/`)[1] ?? []);
export const idsTo = (count) => Array.from({ length: count }, (_, index) => `f${index + 1}`);
export const rememberedCode = (shareId) => codesOf(shareId).proven;
export const chainsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    vulId: `c${index + 1}`,
    title: 'A chain',
    steps: [{ vulId: 'f1' }],
  }));

/** Opens the share `s`, with its code if it has one. */
export async function openShare(count, rest = {}, prepare = () => undefined, options = {}) {
  const { site, open } = await newTab(options);
  site.share('s', findingsOf(count), rest);
  if (rest.code) offerCode('s', rest.code);
  prepare(site);
  const visit = await open('s');
  return { site, visit, loader: visit.loader, answers: visit.answers };
}

/** The ids of the findings, or the chains, whose details have not come. */
export async function lacking(visit, kind = 'finding') {
  const { rows, chains } = await visit.reporter.update();
  return kind === 'chain'
    ? [...chains.values()].flatMap(({ id, reason }) => (reason ? id : []))
    : rows.flatMap(({ key, detailLevel }) => (detailLevel === 'all' ? [] : key));
}

/** Waits for what loads by itself. */
export function loadInBackground({ shareLoad }, autoLoad) {
  shareLoad.begin(autoLoad);
  return shareLoad.job.finished;
}

/** How many of the findings are in each state, a failure by its cause. */
export function statesOf(loader, ids, kind = 'finding') {
  const counts = {};
  for (const { name, failure } of ids.map((id) => loader.stateOf(kind, id)))
    counts[failure?.kind ?? name] = (counts[failure?.kind ?? name] ?? 0) + 1;
  return counts;
}
