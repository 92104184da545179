import { readGlue } from '$lib/app/address/arrival.ts';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { skin } from '$lib/app/appearance/skin.svelte.ts';
import { Checklists } from '$lib/app/checklist/checklists.ts';
import { offerCode } from '$lib/app/code/tab-codes.ts';
import type { Site } from '$lib/app/context/site.ts';
import { frame } from '$lib/app/frame/frame.svelte.ts';
import { greetPortal } from '$lib/app/frame/portal.ts';
import { greetOpener } from '$lib/app/frame/opener.svelte.ts';
import { watchStylesheets } from '$lib/app/lazy/recovery.ts';
import { MyReports } from '$lib/app/my-reports/my-reports.svelte.ts';
import { Owner } from '$lib/app/owner/owner.svelte.ts';
import { Visits } from '$lib/app/visit/visits.ts';
import { queryOf } from '$lib/core/address/address.ts';
import type { Send } from '$lib/core/service/request.ts';
import type { EarlyRequest, EarlyStart } from './early.ts';

async function takeEarlyStart(): Promise<EarlyStart> {
  // Only the build puts the boot script in the page.
  // eslint-disable-next-line no-restricted-syntax -- no build holds this import
  if (import.meta.env.DEV) return (await import('./early.ts')).startEarly();
  const early = window.vulshareEarlyStart;
  delete window.vulshareEarlyStart;
  if (!early) throw new Error('The boot script did not run.');
  return early;
}

/**
 * An early request stands in for the same one from the tab. Asking for the share in any other way, or
 * again, drops those that are left: their answers are from before.
 */
function sendAfter(early: EarlyRequest[]): Send {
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

/** The router decodes the hash once as it starts, so it is shown one that is escaped twice. */
function shieldHash(): void {
  const { hash } = location;
  if (!hash.includes('%')) return;
  const shielded = hash.replaceAll('%', '%25');
  history.replaceState(history.state, '', shielded);
  setTimeout(() => location.hash === shielded && history.replaceState(history.state, '', hash));
}

async function start(): Promise<Site> {
  const { shareId, code: inLink, glue, settings, requests } = await takeEarlyStart();
  const code = glue && shareId !== null ? readGlue(glue, shareId, inLink) : inLink;
  if (code && shareId !== null) offerCode(shareId, code, frame.framed);
  let visits: Visits | undefined = undefined;
  watchStylesheets();

  const { config, configFault, demo } = await settings;
  const owner = new Owner(config, () => visits?.restart());
  const send = sendAfter(await requests);
  visits = new Visits(configFault ? null : config, { credentials: owner, send });
  if (config.ownerSignIn && !configFault && !frame.framed) owner.resume();
  appearance.follow(queryOf(location.hash));
  skin.brandAccent = config.brand?.accent;

  const checklists = new Checklists();
  if (frame.framed) await greetPortal(config, configFault, { visits, checklists });
  else if (await greetOpener(visits, checklists)) void owner.signIn();
  await appearance.translation?.load();
  shieldHash();
  const myReports = new MyReports(owner);
  return { config, configFault, demo, owner, visits, checklists, myReports };
}

let started: Promise<Site> | undefined;

/** Settles, once, everything that the first page needs. It must finish before the router reads the address. */
export const startUp = (): Promise<Site> => (started ??= start());
