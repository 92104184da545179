import { goto } from '$app/navigation';
import type { Config } from '../config/settings.ts';
import { languageOf } from '../i18n/formats.ts';
import { offerCode } from '../reader/visits.ts';
import { themeOf } from '../storage/preferences.ts';
import { look } from '../ui/look.svelte.ts';
import { frame } from './frame.svelte.ts';
import { hashOf, isToViewer, portalPrefix, post, type ToViewer } from './protocol.ts';

/** How long the first page waits for the portal's code. */
const patience = 2000;

/** Until the router runs, a portal's wishes go into the address that it will start from. */
let routing = false;

export function routerStarted(): void {
  routing = true;
}

function show(hash: string): void {
  if (location.hash.split('?')[0] === hash) return;
  // The portal's own history stays as it is.
  if (routing) void goto(hash, { replaceState: true });
  else history.replaceState(null, '', hash);
}

function reportHeight(): void {
  let told = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height !== told) frame.tell?.({ type: 'height', height: (told = height) });
  }).observe(document.body);
}

function obey(message: ToViewer, origin: string): void {
  switch (message.type) {
    case 'connect':
      if (frame.tell) return;
      frame.tell = (told) => post(window.parent, origin, told);
      frame.sized = message.sized;
      return reportHeight();
    case 'show':
      return show(hashOf(message));
    case 'look':
      look.askedTheme = themeOf(message.theme);
      look.askedLanguage = languageOf(message.lang);
      return;
    case 'code':
      return offerCode(message.share, message.code);
  }
}

/** Says hello to an allowed portal, and resolves once it has answered or can't be expected to. */
export function greetPortal({ embedOrigins }: Config): Promise<void> {
  const isAllowed = (origin: string): boolean =>
    origin === location.origin || embedOrigins.includes(origin);
  const explain = (origin: string): void =>
    console.warn(
      `vulshare-viewer: ${origin} may not exchange messages with this frame, so it gets no events, ` +
        `no resizing and no way to pass a code. Add "${origin}" to "embedOrigins" in ` +
        `${new URL('config.json', location.href).href}.`,
    );

  return new Promise((resolve) => {
    addEventListener('message', ({ source, origin, data }) => {
      if (source !== window.parent || !isToViewer(data)) return;
      if (!isAllowed(origin)) return explain(origin);
      obey(data, origin);
      if (data.type === 'connect') resolve();
    });

    const named = window.name.startsWith(portalPrefix)
      ? window.name.slice(portalPrefix.length)
      : '';
    const origin = named || (location.ancestorOrigins?.[0] ?? '');
    if (isAllowed(origin)) post(window.parent, origin, { type: 'hello' });
    else if (named) explain(origin);
    if (named && isAllowed(origin)) setTimeout(resolve, patience);
    else resolve();
  });
}
