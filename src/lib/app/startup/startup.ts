import { readTrailingText } from '$lib/app/address/arrival.ts';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { branding } from '$lib/app/appearance/branding.svelte.ts';
import { Checklists } from '$lib/app/checklist/checklists.ts';
import { offerCode } from '$lib/app/code/tab-codes.ts';
import type { Site } from '$lib/app/context/site.ts';
import { frame } from '$lib/app/frame/frame.svelte.ts';
import { connectToPortal } from '$lib/app/frame/portal.ts';
import { connectToOpener } from '$lib/app/frame/opener.svelte.ts';
import { watchStylesheets } from '$lib/app/lazy/recovery.ts';
import { MyReports } from '$lib/app/my-reports/my-reports.svelte.ts';
import { Owner } from '$lib/app/owner/owner.svelte.ts';
import { Visits } from '$lib/app/visit/visits.ts';
import { queryOf } from '$lib/core/address/address.ts';
import type { Send } from '$lib/core/service/request.ts';
import type { EarlyRequest, EarlyStart } from './early.ts';

async function takeEarlyStart(): Promise<EarlyStart> {
  // Only the build puts the boot script in the page, so the dev server starts early from here.
  // eslint-disable-next-line no-restricted-syntax -- the build removes this import
  if (import.meta.env.DEV) return (await import('./early.ts')).startEarly();
  const early = window.vulshareEarlyStart;
  delete window.vulshareEarlyStart;
  if (!early) throw new Error('The boot script did not run.');
  return early;
}

/**
 * Wraps `fetch` so that a request that the boot script has already sent gets that response, once. Any other request,
 * except for one of the share's records, aborts the unused early ones, whose responses would be stale.
 */
function reuseEarlyRequests(early: EarlyRequest[]): Send {
  const shareUrl = early[0]?.call.url;
  return (url, options) => {
    const at = early.findIndex(({ call }) => call.url === url && call.body === options.body);
    const [same] = at < 0 ? [] : early.splice(at, 1);
    if (!same) {
      if (!url.startsWith(`${shareUrl}/`)) for (const { stop } of early.splice(0)) stop.abort();
      return fetch(url, options);
    }
    options.signal?.addEventListener('abort', () => same.stop.abort());
    return same.response;
  };
}

/** The router decodes the hash once as it starts, so the hash is escaped a second time, and restored afterwards. */
function shieldHash(): void {
  const { hash } = location;
  if (!hash.includes('%')) return;
  const shielded = hash.replaceAll('%', '%25');
  history.replaceState(history.state, '', shielded);
  setTimeout(() => {
    if (location.hash === shielded) history.replaceState(history.state, '', hash);
  });
}

async function start(): Promise<Site> {
  const { shareId, code: linkCode, trailingText, settings, requests } = await takeEarlyStart();
  const code =
    trailingText && shareId !== null ? readTrailingText(trailingText, shareId, linkCode) : linkCode;
  if (code && shareId !== null) offerCode(shareId, code, frame.framed);
  let visits: Visits | undefined = undefined;
  watchStylesheets();

  const { config, configFault, demo } = await settings;
  const owner = new Owner(config, () => visits?.restart());
  const send = reuseEarlyRequests(await requests);
  visits = new Visits(configFault ? null : config, { credentials: owner, send });
  if (config.ownerSignIn && !configFault && !frame.framed) owner.resume();
  appearance.follow(queryOf(location.hash));
  branding.brandAccent = config.brand?.accent;

  const checklists = new Checklists();
  if (frame.framed) await connectToPortal(config, configFault, { visits, checklists });
  else if (await connectToOpener(visits, checklists)) void owner.signIn();
  await appearance.translation?.load();
  shieldHash();
  const myReports = new MyReports(owner);
  return { config, configFault, demo, owner, visits, checklists, myReports };
}

let started: Promise<Site> | undefined;

/** Sets up, once, everything that the first page needs. It must finish before the router reads the address. */
export const startUp = (): Promise<Site> => (started ??= start());
