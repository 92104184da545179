import { takeLinkTemplate } from '$lib/app/address/links.svelte.ts';
import type { Checklists } from '$lib/app/checklist/checklists.ts';
import { actAs, storedWriter } from '$lib/app/checklist/stored-writer.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import type { Config, ConfigFault } from '$lib/core/config/settings.ts';
import { frame } from './frame.svelte.ts';
import { takeView, watchHeight } from './height.ts';
import { takeLook } from './look.ts';
import { isToViewer, portalPrefix, post, type ToViewer } from './protocol.ts';
import { steering } from './steering.svelte.ts';
import { answerTabs, lockTabs } from './tabs.ts';

type Connect = Extract<ToViewer, { type: 'connect' }>;

/** What a portal's messages act on. */
interface State {
  visits: Visits;
  checklists: Checklists;
}

/** How long the first page waits for the portal's code. */
const timeoutMs = 2000;

/** Enough to tell that two hosts are of different sites. Two that agree may be too, such as under `co.uk`. */
const siteOf = (origin: string): string => new URL(origin).hostname.split('.').slice(-2).join('.');
const isSameSite = (origin: string): boolean => siteOf(origin) === siteOf(location.origin);

function connect(message: Connect, origin: string, { checklists }: State): void {
  if (frame.tell) return;
  frame.tell = (told) => post(window.parent, origin, told);
  frame.sized = message.sized;
  watchHeight();
  if (!message.keepsChecklists) return;
  actAs(message.writerId);
  checklists.entrustTo({
    kind: 'portal',
    isSameSite: isSameSite(origin),
    send: (checklist) => frame.tell?.({ type: 'checklist', checklist }),
  });
}

function obey(message: ToViewer, origin: string, state: State): void {
  const { visits, checklists } = state;
  switch (message.type) {
    case 'connect':
      return connect(message, origin, state);
    case 'view':
      return takeView(message);
    case 'show':
      return steering.show(message);
    case 'look':
      return takeLook(message);
    case 'links':
      return takeLinkTemplate(message.template);
    case 'checklist':
      if (message.writerId) actAs(message.writerId);
      return checklists.hearKeeper(message.checklist, message.keptBy);
    case 'code':
      return visits.offerCode(message.share, message.code);
    case 'lock':
      visits.lock();
      lockTabs();
      return checklists.signOut();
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
  state: State,
): Promise<void> {
  answerTabs(state.checklists);
  // Back may restore the portal's page as it was left, though its user has signed out since.
  addEventListener('pageshow', ({ persisted }) => persisted && state.visits.lockTyped());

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
      obey(data, origin, state);
      if (data.type === 'connect') resolve();
    });

    const named = window.name.startsWith(portalPrefix)
      ? window.name.slice(portalPrefix.length)
      : '';
    // eslint-disable-next-line tscompat/tscompat -- without it, the frame's name must say
    const origin = named || (location.ancestorOrigins?.[0] ?? '');
    if (isAllowed(origin)) {
      // On the viewer's own site the frame shares a checklist with its tabs, so the reader is best one writer in both.
      const writerId = isSameSite(origin) ? storedWriter()?.id : undefined;
      post(window.parent, origin, { type: 'hello', writerId });
    } else if (named) explain(origin);
    if (named && isAllowed(origin)) setTimeout(resolve, timeoutMs);
    else resolve();
  });
  steering.isStarting = false;
}
