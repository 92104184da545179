import { queryOf } from '../access/address.ts';
import { handCode } from '../access/held.ts';
import { frame } from '../frame/frame.svelte.ts';
import { owner } from '../owner/owner.svelte.ts';
import { look } from '../ui/look.svelte.ts';
import { firstReply } from './first-reply.ts';
import { headStart } from './head-start.ts';
import { readSite, site } from './site.ts';
import { reloadWhenOutdated } from './upgrade.ts';

/** The router decodes the hash once as it starts, so it is shown one that is escaped twice. */
function shieldHash(): void {
  const { href, hash } = location;
  if (!hash.includes('%')) return;
  const shielded = hash.replaceAll('%', '%25');
  history.replaceState(history.state, '', shielded);
  setTimeout(() => location.hash === shielded && history.replaceState(history.state, '', href));
}

/** Everything that must be settled before the first page shows. */
export async function start(): Promise<void> {
  const begun = window.vulshareHeadStart ?? headStart();
  delete window.vulshareHeadStart;
  if (begun.shareId !== null) handCode(begun.shareId, begun.code);
  begun.code = null;
  reloadWhenOutdated();

  await readSite(begun);
  firstReply(begun);
  if (site.config.ownerSignIn && !frame.framed) owner.resume();
  look.follow(queryOf(location.hash));
  if (frame.framed) await (await import('../frame/portal.ts')).greetPortal(site.config);
  else if (window.opener && window.name) await (await import('../frame/tab.ts')).greetOpener();
  await look.translated();
  shieldHash();
}
