// The tabs that a frame opens, for what it may not do itself. opener.svelte.ts is a tab's side.
import { portalLinks } from '$lib/app/address/links.svelte.ts';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import type { Follower } from '$lib/app/checklist/shared-store.svelte.ts';
import { readWriter } from '$lib/app/checklist/stored-writer.ts';
import { codesOf } from '$lib/app/code/tab-codes.ts';
import { tabPrefix } from '$lib/app/storage/portal-window.ts';
import { shareIdOf, withOptions } from '$lib/core/address/address.ts';
import { isFromViewer, versioned, type ToViewer } from './protocol.ts';

export type Purpose = 'read' | 'sign-in';

/** The share that each tab was opened on. */
const opened = new Map<MessageEventSource | null, string | null>();
const ports = new Set<MessagePort>();

function tellTabs(message: ToViewer): void {
  for (const port of ports) port.postMessage(versioned(message));
}

/** A name that no other tab has, which outlasts the tab's reload. */
export const tabName = (purpose: Purpose, share: string | null): string =>
  `${tabPrefix}${purpose}:${Date.now()}:${share ?? ''}`;

/** Opens a page of the viewer in a tab of its own. False when the frame may not. */
export function openTab(purpose: Purpose, hash = location.hash): boolean {
  const options = { view: null, theme: appearance.askedTheme, lang: appearance.askedLanguage };
  const share = shareIdOf(hash);
  const tab = window.open(withOptions(hash, options), tabName(purpose, share));
  if (tab) opened.set(tab, share);
  return tab !== null;
}

/** The browser's own new tab would know nothing of the frame, and so have neither its marks nor its lock. */
function openLinkInTab(event: MouseEvent): void {
  const { target, button, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element ? target.closest('a') : null;
  const wantsTab = button === 1 || (button === 0 && (ctrlKey || metaKey || shiftKey));
  const isOwn = link?.href.startsWith(`${location.href.split('#')[0]}#`);
  if (link && isOwn && wantsTab && !event.defaultPrevented && openTab('read', link.hash))
    event.preventDefault();
}

export const lockTabs = (): void => tellTabs({ type: 'lock' });

/** A tab has other storage than a cross-site frame, so on each load it gets the code and the marks by message. */
export function answerTabs(checklists: Checklists): void {
  addEventListener('click', openLinkInTab);
  addEventListener('auxclick', openLinkInTab);
  addEventListener('pagehide', () => tellTabs({ type: 'gone' }));
  addEventListener('message', ({ source, origin, data, ports: [port] }) => {
    const share = opened.get(source);
    if (share === undefined || !port || origin !== location.origin || !isFromViewer(data)) return;
    ports.add(port);
    const send = (message: ToViewer): void => port.postMessage(versioned(message));
    const follower: Follower = (checklist, keptBy) =>
      send({ type: 'checklist', checklist, keptBy });
    port.onmessage = ({ data: message }) => {
      if (isFromViewer(message) && message.type === 'checklist')
        checklists.hearFollower(message.checklist, follower);
    };
    const code = share === null ? null : codesOf(share).proven;
    if (share !== null && code !== null) send({ type: 'code', share, code });
    send({ type: 'links', template: portalLinks.template });
    send({ type: 'connect', sized: false, writerId: readWriter().id });
  });
}
