import { onTestFinished, vi } from 'vitest';
import { loaderOf } from '../../src/lib/app/details/loader.svelte.ts';
import { forgetCodes, queueCode } from '../../src/lib/app/visit/codes.ts';
import { Visits } from '../../src/lib/app/visit/visits.ts';
import { defaults } from '../../src/lib/core/config/settings.ts';
import { findingsOf, startSite } from './site.js';

/** A tab with no code of any share yet, and the demo service behind a real server. */
export async function newTab(options = {}) {
  const site = await startSite();
  vi.stubGlobal('location', new URL(site.url));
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
export const findings = (ids) => [{ kind: 'finding', ids }];
export const chainsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    vulId: `c${index + 1}`,
    title: 'A chain',
    steps: [{ vulId: 'f1' }],
  }));

/** Opens the share `s`, with its code if it has one. */
export async function openShare(count, rest = {}, prepare = () => undefined) {
  const { site, open } = await newTab();
  site.share('s', findingsOf(count), rest);
  queueCode('s', rest.code ?? null);
  prepare(site);
  const visit = await open('s');
  return { site, visit, loader: loaderOf(visit), records: visit.records };
}

/** How many of the findings are in each state, a failure by its cause. */
export function statesOf(loader, ids, kind = 'finding') {
  const counts = {};
  for (const { name, failure } of ids.map((id) => loader.stateOf(kind, id)))
    counts[failure?.kind ?? name] = (counts[failure?.kind ?? name] ?? 0) + 1;
  return counts;
}
