import { goto } from '$app/navigation';
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { themeOf } from '$lib/app/storage/preferences.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { withoutQuery } from '$lib/core/address/address.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { languageOf } from '$lib/core/i18n/languages.ts';
import { frame } from './frame.svelte.ts';
import { hashFor, isToViewer, portalPrefix, post, type ToViewer } from './protocol.ts';

/** How long the first page waits for the portal's code. */
const timeoutMs = 2000;

function show(hash: string): void {
  if (withoutQuery(location.hash) === hash) return;
  // The portal's own history stays as it is.
  if (frame.routing) void goto(hash, { replaceState: true });
  else history.replaceState(null, '', hash);
}

function reportHeight(): void {
  let told = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height !== told) frame.tell?.({ type: 'height', height: (told = height) });
  }).observe(document.body);
}

function obey(message: ToViewer, origin: string, visits: Visits): void {
  switch (message.type) {
    case 'connect':
      if (frame.tell) return;
      frame.tell = (told) => post(window.parent, origin, told);
      frame.sized = message.sized;
      return reportHeight();
    case 'show':
      return show(hashFor(message));
    case 'look':
      appearance.askedTheme = themeOf(message.theme);
      appearance.askedLanguage = languageOf(message.lang);
      return;
    case 'code':
      return visits.offerCode(message.share, message.code);
    case 'lock':
      return visits.lock();
  }
}

/** Says hello to an allowed portal, and resolves once it has answered or can't be expected to. */
export function greetPortal({ embedOrigins }: Config, visits: Visits): Promise<void> {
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
      obey(data, origin, visits);
      if (data.type === 'connect') resolve();
    });

    const named = window.name.startsWith(portalPrefix)
      ? window.name.slice(portalPrefix.length)
      : '';
    // eslint-disable-next-line tscompat/tscompat -- without it, the frame's name must say
    const origin = named || (location.ancestorOrigins?.[0] ?? '');
    if (isAllowed(origin)) post(window.parent, origin, { type: 'hello' });
    else if (named) explain(origin);
    if (named && isAllowed(origin)) setTimeout(resolve, timeoutMs);
    else resolve();
  });
}
