// The build puts this script at the top of index.html. It asks for the share before anything else has
// loaded, and decides what loads next. The page works without it, as it does under `npm run dev`.
import { queryOf } from '../access/address.ts';
import { heldCode } from '../access/held.ts';
import { callFor, isUsableId, optionsFor } from '../service/operations.ts';
import { languageFor, readPreferences, themeOf } from '../storage/preferences.ts';
import { readStored } from '../storage/stored.ts';
import { headStart } from './head-start.ts';

/** The built files of each part of the viewer. The glance's entry is its first. */
declare const FILES: Record<
  'glance' | 'chinese' | 'landing' | 'obstacle' | 'home' | 'finding' | 'chain',
  string[]
>;

/** With no word from the service for this long, the line is idle and the framework may have it. */
const idleAfter = 300;

function preload(files: string[]): void {
  for (const href of files) {
    const link = document.createElement('link');
    const isStyle = href.endsWith('.css');
    document.head.append(
      Object.assign(link, {
        href,
        crossOrigin: '',
        rel: isStyle ? 'preload' : 'modulepreload',
        as: isStyle ? 'style' : 'script',
      }),
    );
  }
}

const start = (window.vulshareHeadStart = headStart());
const { hash } = location;
const query = queryOf(hash);
const { shareId } = start;

document.documentElement.dataset.theme =
  themeOf(query.get('theme')) ??
  readPreferences().theme ??
  (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

// A portal or an opener may yet hand over a code, and an owner's request needs a token.
const mustWait =
  window.name.startsWith('vulshare') || readStored('sessionStorage', 'owner') !== null;

const asking = start.file.then((file) => {
  if (!file?.config || shareId === null || !isUsableId(shareId) || mustWait) return;
  const { config } = file;
  const code = start.code ?? heldCode(shareId);
  const call = callFor(config, { kind: 'share', shareId }, code);
  const stop = new AbortController();
  const response = fetch(call.url, { ...optionsFor(call, null), signal: stop.signal });
  // Whoever claims the response reports its failure.
  response.catch(() => undefined);
  return (start.asked = { config, shareId, code, response, abort: () => stop.abort() });
});

void asking
  .then((asked) => asked?.response)
  .then((response) => response?.ok === false && preload(FILES.obstacle))
  .catch(() => undefined);

/** Resolves when the line is free: the share has been shown, or is not going to be soon. */
async function showGlance(): Promise<void> {
  const module: Promise<typeof import('../glance/glance.ts')> = import(
    /* @vite-ignore */ FILES.glance[0] ?? ''
  );
  const asked = await asking;
  if (!asked) return;
  const shown = module.then(({ glance }) => glance(start)).catch(() => undefined);
  const idle = new Promise<undefined>((resolve) => setTimeout(resolve, idleAfter));
  if ((await Promise.race([asked.response, idle]))?.ok) await shown;
}

const isPlainLanding =
  /^#\/share\/[^/]+$/.test(hash.split('?')[0] ?? '') &&
  [...query.keys()].every((name) => name === 'theme' || name === 'lang') &&
  readStored('localStorage', `checklist:${shareId}`) === null &&
  window.parent === window &&
  !mustWait;

if (languageFor(query.get('lang')) !== 'en') preload(FILES.chinese);
// On a slow line the framework would take the share's bandwidth, so it waits for the glance.
start.ready = (isPlainLanding ? showGlance().catch(() => undefined) : Promise.resolve()).then(
  () => {
    preload(FILES.landing);
    if (shareId === null) preload(FILES.home);
    else if (hash.includes('/vuls/')) preload(FILES.finding);
    else if (hash.includes('/exploit-chains/')) preload(FILES.chain);
  },
);
