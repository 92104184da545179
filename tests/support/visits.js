import { onTestFinished, vi } from 'vitest';
import { rememberCode } from '../../src/lib/app/visit/codes.ts';
import { Visits } from '../../src/lib/app/visit/visits.ts';
import { defaults } from '../../src/lib/core/config/settings.ts';
import { startSite } from './site.js';

/** A tab with no code of any share yet, and the demo service behind a real server. */
export async function newTab(options = {}) {
  const site = await startSite();
  vi.stubGlobal('location', new URL(site.url));
  rememberCode('protected', null);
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
