import { takeLinkTemplate } from '$lib/app/address/links.svelte.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import type { Config, ConfigFault } from '$lib/core/config/settings.ts';
import { frame } from './frame.svelte.ts';
import { takeLook } from './look.ts';
import { isToViewer, portalPrefix, post, type ToViewer } from './protocol.ts';
import { steering } from './steering.svelte.ts';

/** How long the first page waits for the portal's code. */
const timeoutMs = 2000;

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
      return steering.show(message);
    case 'look':
      return takeLook(message);
    case 'links':
      return takeLinkTemplate(message.template);
    case 'code':
      return visits.offerCode(message.share, message.code);
    case 'lock':
      return visits.lock();
  }
}

/** With no usable config.json, no origin is allowed, whatever the file may say. */
function adviceFor(origin: string, fault: ConfigFault | null): string {
  const file = new URL('config.json', location.href).href;
  if (!fault) return `Add "${origin}" to "embedOrigins" in ${file}.`;
  return fault.kind === 'invalid'
    ? `${file} has a mistake: ${fault.problems.join(' ')}`
    : `${file} could not be loaded.`;
}

/** Says hello to an allowed portal, and resolves once it has answered or can't be expected to. */
export async function greetPortal(
  config: Config,
  configFault: ConfigFault | null,
  visits: Visits,
): Promise<void> {
  const isAllowed = (origin: string): boolean =>
    origin === location.origin || config.embedOrigins.includes(origin);
  const explain = (origin: string): void =>
    console.warn(
      `vulshare-viewer: ${origin} may not exchange messages with this frame, so it gets no events, ` +
        `no resizing, no colours and no way to pass a code. ${adviceFor(origin, configFault)}`,
    );

  await new Promise<void>((resolve) => {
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
  steering.isStarting = false;
}
