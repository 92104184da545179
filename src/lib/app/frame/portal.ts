// The frame's side of the connection to a portal: the handshake, and the handling of the portal's messages.
import { setLinkTemplate } from '$lib/app/address/links.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import { setPortalWriterId, storedWriter } from '$lib/app/checklist/stored-writer.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import type { Config, ConfigFault } from '$lib/core/config/settings.ts';
import { frame } from './frame.svelte.ts';
import { setView, watchHeight } from './height.ts';
import { applyLook } from './look.ts';
import { isToViewer, portalPrefix, post, type ToViewer } from './protocol.ts';
import { portalNavigation } from './portal-navigation.svelte.ts';
import { serveTabs, lockTabs } from './tabs.ts';

type Connect = Extract<ToViewer, { type: 'connect' }>;

/** What a portal's messages act on. */
interface Targets {
  visits: Visits;
  checklists: Checklists;
}

/** How long the first page waits for the portal's code. */
const timeoutMs = 2000;

/** A host's last two labels. If they differ, the sites differ. If they agree, as under `co.uk`, the sites still may. */
const siteOf = (origin: string): string => new URL(origin).hostname.split('.').slice(-2).join('.');
const isSameSite = (origin: string): boolean => siteOf(origin) === siteOf(location.origin);

function connect(message: Connect, origin: string, { checklists }: Targets): void {
  if (frame.send) return;
  frame.send = (outgoing) => post(window.parent, origin, outgoing);
  frame.sized = message.sized;
  watchHeight();
  if (!message.keepsChecklists) return;
  setPortalWriterId(message.writerId);
  checklists.setUpstream({
    kind: 'portal',
    isSameSite: isSameSite(origin),
    send: (checklist) => frame.send?.({ type: 'checklist', checklist }),
  });
}

function handleMessage(message: ToViewer, origin: string, targets: Targets): void {
  const { visits, checklists } = targets;
  switch (message.type) {
    case 'connect':
      return connect(message, origin, targets);
    case 'view':
      return setView(message);
    case 'show':
      return portalNavigation.show(message);
    case 'look':
      return applyLook(message);
    case 'links':
      return setLinkTemplate(message.template);
    case 'checklist':
      if (message.writerId) setPortalWriterId(message.writerId);
      return checklists.receiveFromUpstream(message.checklist, message.keptBy);
    case 'code':
      return visits.offerCode(message.share, message.code);
    case 'lock':
      visits.lock();
      lockTabs();
      return checklists.signOut();
  }
}

/** How to get an origin allowed. If config.json is unusable, its `embedOrigins` are ignored. */
function adviceFor(origin: string, fault: ConfigFault | null): string {
  const file = new URL('config.json', location.href).href;
  if (!fault) return `Add "${origin}" to "embedOrigins" in ${file}.`;
  return fault.kind === 'invalid'
    ? `${file} has a mistake: ${fault.problems.join(' ')}`
    : `${file} could not be loaded.`;
}

/**
 * Sends `hello` to an allowed portal, and resolves once it has replied with `connect`, or can't be expected to. Only
 * a portal that has named the iframe `vulshare-portal:{origin}` is waited for.
 */
export async function connectToPortal(
  config: Config,
  configFault: ConfigFault | null,
  targets: Targets,
): Promise<void> {
  serveTabs(targets.checklists);
  // Back may restore the portal's page as it was left, though its user has signed out since.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) targets.visits.lockTyped();
  });

  const isAllowed = (origin: string): boolean =>
    origin === location.origin || config.embedOrigins.includes(origin);
  const warnNotAllowed = (origin: string): void =>
    console.warn(
      `vulshare-viewer: ${origin} may not exchange messages with this frame, so it gets no events, ` +
        `no resizing, no colours and no way to pass a code. ${adviceFor(origin, configFault)}`,
    );

  await new Promise<void>((resolve) => {
    addEventListener('message', ({ source, origin, data }) => {
      if (source !== window.parent || !isToViewer(data)) return;
      if (!isAllowed(origin)) return warnNotAllowed(origin);
      handleMessage(data, origin, targets);
      if (data.type === 'connect') resolve();
    });

    const namedOrigin = window.name.startsWith(portalPrefix)
      ? window.name.slice(portalPrefix.length)
      : '';
    // eslint-disable-next-line tscompat/tscompat -- where it is missing, only the frame's name gives the origin
    const origin = namedOrigin || (location.ancestorOrigins?.[0] ?? '');
    if (isAllowed(origin)) {
      // A same-site frame shares its stored checklist with the viewer's tabs, so propose the writer id that they use.
      const writerId = isSameSite(origin) ? storedWriter()?.id : undefined;
      post(window.parent, origin, { type: 'hello', writerId });
    } else if (namedOrigin) warnNotAllowed(origin);
    if (namedOrigin && isAllowed(origin)) setTimeout(resolve, timeoutMs);
    else resolve();
  });
  portalNavigation.isStarting = false;
}
