import { portalLinks, takeLinkTemplate } from '$lib/app/address/links.svelte.ts';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { codesOf, isPortals, offerCode } from '$lib/app/code/tab-codes.ts';
import { shareIdOf, withOptions } from '$lib/core/address/address.ts';
import { isFromViewer, isToViewer, post } from './protocol.ts';

type Purpose = 'read' | 'sign-in';

const tabPrefix = 'vulshare-tab:';
const timeoutMs = 2000;

/**
 * Opens this page in a tab of its own, for what a frame may not do. The tab has other storage than a
 * cross-site frame, so it gets the code by message. False when the frame may not open tabs either.
 */
export function openTab(purpose: Purpose): boolean {
  const options = { view: null, theme: appearance.askedTheme, lang: appearance.askedLanguage };
  const tab = window.open(
    withOptions(location.hash, options),
    `${tabPrefix}${purpose}:${Date.now()}`,
  );
  if (!tab) return false;
  const share = shareIdOf(location.hash);
  const answer = ({ source, origin, data }: MessageEvent): void => {
    if (source !== tab || origin !== location.origin || !isFromViewer(data)) return;
    removeEventListener('message', answer);
    const code = share === null ? null : codesOf(share).proven;
    if (share !== null && code !== null)
      post(tab, origin, { type: 'code', share, code, storable: !isPortals(code) });
    post(tab, origin, { type: 'links', template: portalLinks.template });
    post(tab, origin, { type: 'connect', sized: false });
  };
  addEventListener('message', answer);
  return true;
}

/** The new tab's side of `openTab`. Answers whether the reader came to sign in. */
export async function greetOpener(): Promise<boolean> {
  const { name, opener } = window;
  if (!name.startsWith(tabPrefix)) return false;
  window.name = '';
  const answered = await new Promise<boolean>((resolve) => {
    addEventListener('message', ({ source, origin, data }) => {
      if (source !== opener || origin !== location.origin || !isToViewer(data)) return;
      if (data.type === 'code') offerCode(data.share, data.code, !data.storable);
      if (data.type === 'links') takeLinkTemplate(data.template);
      if (data.type === 'connect') resolve(true);
    });
    post(opener, location.origin, { type: 'hello' });
    setTimeout(resolve, timeoutMs, false);
  });
  window.opener = null;
  return answered && name.startsWith(`${tabPrefix}sign-in`);
}
