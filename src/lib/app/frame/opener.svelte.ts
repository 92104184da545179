// The tab's side of tabs.ts. A tab that a frame has opened gets the frame's code and marks, and locks when the frame
// locks or is gone.
import { setLinkTemplate } from '$lib/app/address/links.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import { setPortalWriterId } from '$lib/app/checklist/stored-writer.ts';
import { tabPrefix } from '$lib/app/storage/portal-window.ts';
import { readStored, writeStored } from '$lib/app/storage/stored.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { shareIdOf } from '$lib/core/address/address.ts';
import { isToViewer, versioned } from './protocol.ts';
import { tabName } from './tabs.ts';

const timeoutMs = 2000;
/** A frame that crashes can't send `gone`, so the tab also polls for it this often. */
const pollMs = 1000;

/** Connects a tab to the frame that opened it, if one did. Returns whether the tab was opened for signing in. */
export async function connectToOpener(visits: Visits, checklists: Checklists): Promise<boolean> {
  const { name } = window;
  if (!name.startsWith(tabPrefix)) return false;
  const share = shareIdOf(location.hash);
  // The reader may since have used the tab for another share, which is then an ordinary visit.
  const isFramesShare = name.endsWith(`:${share ?? ''}`);
  // The new name drops the purpose, so that a reload does not start another sign-in.
  window.name = isFramesShare ? tabName('read', share) : '';
  if (!isFramesShare) return false;

  const opener: Window | null = window.opener;
  const { port1: port, port2: framesPort } = new MessageChannel();
  let isGone = $state(false);
  const poll = setInterval(() => {
    if (opener?.closed) disconnect();
  }, pollMs);
  function disconnect(): void {
    clearInterval(poll);
    port.close();
    isGone = true;
    visits.lock();
  }

  const hasAnswered = await new Promise<boolean>((resolve) => {
    port.onmessage = ({ data }) => {
      if (!isToViewer(data)) return;
      switch (data.type) {
        case 'code':
          return visits.offerCode(data.share, data.code);
        case 'links':
          return setLinkTemplate(data.template);
        case 'checklist':
          return checklists.receiveFromUpstream(data.checklist, data.keptBy);
        case 'lock':
          visits.lock();
          return checklists.signOut();
        case 'gone':
          return disconnect();
        case 'connect':
          writeStored('sessionStorage', 'frame-writer', data.writerId ?? null);
          setPortalWriterId(data.writerId);
          return resolve(true);
      }
    };
    opener?.postMessage(versioned({ type: 'hello' }), location.origin, [framesPort]);
    setTimeout(resolve, opener && !opener.closed ? timeoutMs : 0, false);
  });
  if (!hasAnswered) {
    setPortalWriterId(readStored('sessionStorage', 'frame-writer'));
    disconnect();
  }
  checklists.setUpstream({
    kind: 'frame',
    send: (checklist) => port.postMessage(versioned({ type: 'checklist', checklist })),
    get isGone() {
      return isGone;
    },
  });
  return hasAnswered && name.startsWith(`${tabPrefix}sign-in`);
}
