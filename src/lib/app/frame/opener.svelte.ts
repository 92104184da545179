// A tab that a frame has opened belongs to that frame: it has the frame's code and marks, and locks with it.
import { takeLinkTemplate } from '$lib/app/address/links.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import { actAs } from '$lib/app/checklist/stored-writer.ts';
import { tabPrefix } from '$lib/app/storage/portal-window.ts';
import { readStored, writeStored } from '$lib/app/storage/stored.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { shareIdOf } from '$lib/core/address/address.ts';
import { isToViewer, versioned } from './protocol.ts';
import { tabName } from './tabs.ts';

const timeoutMs = 2000;
/** A frame that crashes can't say that it is going, so the tab also looks this often. */
const watchMs = 1000;

/** Connects a tab to the frame that opened it, if one did. Answers whether the reader came to sign in. */
export async function greetOpener(visits: Visits, checklists: Checklists): Promise<boolean> {
  const { name } = window;
  if (!name.startsWith(tabPrefix)) return false;
  const share = shareIdOf(location.hash);
  // The reader may have gone on to use the tab for a link of their own.
  const isFrames = name.endsWith(`:${share ?? ''}`);
  window.name = isFrames ? tabName('read', share) : '';
  if (!isFrames) return false;

  const opener: Window | null = window.opener;
  const { port1: port, port2: framesPort } = new MessageChannel();
  let isGone = $state(false);
  const watch = setInterval(() => opener?.closed && lose(), watchMs);
  function lose(): void {
    clearInterval(watch);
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
          return takeLinkTemplate(data.template);
        case 'checklist':
          return checklists.hearKeeper(data.checklist, data.keptBy);
        case 'lock':
          visits.lock();
          return checklists.signOut();
        case 'gone':
          return lose();
        case 'connect':
          writeStored('sessionStorage', 'frame-writer', data.writerId ?? null);
          actAs(data.writerId);
          return resolve(true);
      }
    };
    opener?.postMessage(versioned({ type: 'hello' }), location.origin, [framesPort]);
    setTimeout(resolve, opener && !opener.closed ? timeoutMs : 0, false);
  });
  if (!hasAnswered) {
    actAs(readStored('sessionStorage', 'frame-writer'));
    lose();
  }
  checklists.entrustTo({
    kind: 'frame',
    send: (checklist) => port.postMessage(versioned({ type: 'checklist', checklist })),
    get isGone() {
      return isGone;
    },
  });
  return hasAnswered && name.startsWith(`${tabPrefix}sign-in`);
}
