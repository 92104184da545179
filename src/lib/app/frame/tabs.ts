// The tabs that a frame opens for what a frame may be unable to do, such as signing in or downloading.
// opener.svelte.ts is the tab's side.
import { portalLinks } from '$lib/app/address/links.svelte.ts';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import type { SendToTab } from '$lib/app/checklist/shared-store.svelte.ts';
import { readWriter } from '$lib/app/checklist/stored-writer.ts';
import { codesOf } from '$lib/app/code/tab-codes.ts';
import { tabPrefix } from '$lib/app/storage/portal-window.ts';
import { shareIdOf, withOptions } from '$lib/core/address/address.ts';
import { isFromViewer, versioned, type ToViewer } from './protocol.ts';

type Purpose = 'read' | 'sign-in';

/** The share that each tab was opened on. */
const opened = new Map<MessageEventSource | null, string | null>();
const ports = new Set<MessagePort>();

function sendToTabs(message: ToViewer): void {
  for (const port of ports) port.postMessage(versioned(message));
}

/** A unique `window.name`, which outlasts a reload and tells the tab why and on which share it was opened. */
export const tabName = (purpose: Purpose, share: string | null): string =>
  `${tabPrefix}${purpose}:${Date.now()}:${share ?? ''}`;

/** Opens a page of the viewer in a new tab. Returns false if the browser blocked that. */
export function openTab(purpose: Purpose, hash = location.hash): boolean {
  const options = { view: null, theme: appearance.askedTheme, lang: appearance.askedLanguage };
  const share = shareIdOf(hash);
  const tab = window.open(withOptions(hash, options), tabName(purpose, share));
  if (tab) opened.set(tab, share);
  return tab !== null;
}

/**
 * Handles a middle click or a Ctrl-click on one of the viewer's links. A tab that the browser opened by itself would
 * know nothing of the frame, so it would not get the marks, nor lock with the frame.
 */
function openLinkInTab(event: MouseEvent): void {
  const { target, button, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element ? target.closest('a') : null;
  const wantsTab = button === 1 || (button === 0 && (ctrlKey || metaKey || shiftKey));
  const isOwn = link?.href.startsWith(`${location.href.split('#')[0]}#`);
  if (link && isOwn && wantsTab && !event.defaultPrevented && openTab('read', link.hash))
    event.preventDefault();
}

export const lockTabs = (): void => sendToTabs({ type: 'lock' });

/** A tab does not share a cross-site frame's storage, so on each load it is sent the code and the marks. */
export function serveTabs(checklists: Checklists): void {
  addEventListener('click', openLinkInTab);
  addEventListener('auxclick', openLinkInTab);
  addEventListener('pagehide', () => sendToTabs({ type: 'gone' }));
  addEventListener('message', ({ source, origin, data, ports: [port] }) => {
    const share = opened.get(source);
    if (share === undefined || !port || origin !== location.origin || !isFromViewer(data)) return;
    ports.add(port);
    const send = (message: ToViewer): void => port.postMessage(versioned(message));
    const sendToTab: SendToTab = (checklist, keptBy) =>
      send({ type: 'checklist', checklist, keptBy });
    port.onmessage = ({ data: message }) => {
      if (isFromViewer(message) && message.type === 'checklist')
        checklists.receiveFromTab(message.checklist, sendToTab);
    };
    const code = share === null ? null : codesOf(share).proven;
    if (share !== null && code !== null) send({ type: 'code', share, code });
    send({ type: 'links', template: portalLinks.template });
    send({ type: 'connect', sized: false, writerId: readWriter().id });
  });
}
