import { shareIdOf } from '../access/address.ts';
import { handCode, heldCode } from '../access/held.ts';
import { owner } from '../owner/owner.svelte.ts';
import { isFromViewer, isToViewer, post } from './protocol.ts';

type Purpose = 'read' | 'sign-in';

const tabPrefix = 'vulshare-tab:';
const patience = 2000;

/**
 * Opens this page in a tab of its own, for what a frame may not do. The tab has other storage than a
 * cross-site frame, so it gets the code by message. False when the frame may not open tabs either.
 */
export function openTab(purpose: Purpose): boolean {
  const tab = window.open(location.href, `${tabPrefix}${purpose}:${Date.now()}`);
  if (!tab) return false;
  const share = shareIdOf(location.hash);
  const answer = ({ source, origin, data }: MessageEvent): void => {
    if (source !== tab || origin !== location.origin || !isFromViewer(data)) return;
    removeEventListener('message', answer);
    const code = share === null ? null : heldCode(share);
    if (share !== null && code !== null) post(tab, origin, { type: 'code', share, code });
    post(tab, origin, { type: 'connect', sized: false });
  };
  addEventListener('message', answer);
  return true;
}

/** The new tab's side of `openTab`. */
export async function greetOpener(): Promise<void> {
  const { name, opener } = window;
  if (!name.startsWith(tabPrefix)) return;
  window.name = '';
  const answered = await new Promise<boolean>((resolve) => {
    addEventListener('message', ({ source, origin, data }) => {
      if (source !== opener || origin !== location.origin || !isToViewer(data)) return;
      if (data.type === 'code') handCode(data.share, data.code);
      if (data.type === 'connect') resolve(true);
    });
    post(opener, location.origin, { type: 'hello' });
    setTimeout(resolve, patience, false);
  });
  window.opener = null;
  if (answered && name.startsWith(`${tabPrefix}sign-in`)) void owner.signIn();
}
