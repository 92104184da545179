// The build inlines this script at the top of index.html. It requests the share before anything else has loaded, and
// preloads the chunks that this address needs, which the router would otherwise discover one at a time.
import { startEarly } from '$lib/app/startup/early.ts';
import { languageFor, readPreferences, themeOf } from '$lib/app/storage/preferences.ts';
import { queryOf, routeOf } from '$lib/core/address/address.ts';
import type { Language } from '$lib/core/i18n/languages.ts';

/** The built files of each chunk that a first page may need, and of each translation. The build defines this. */
declare const FILES: Partial<Record<'home' | 'list' | 'finding' | 'chain' | Language, string[]>>;

/** A reply up to this size probably holds one finding, and such a share opens on that finding's page. */
const shortReplyBytes = 2000;

function preload(chunk: keyof typeof FILES): void {
  for (const href of FILES[chunk] ?? []) {
    const isStyle = href.endsWith('.css');
    const link = Object.assign(document.createElement('link'), {
      href,
      crossOrigin: '',
      rel: isStyle ? 'preload' : 'modulepreload',
      as: isStyle ? 'style' : 'script',
    });
    document.head.append(link);
  }
}

/** Guesses the first page from the share's response. A wrong guess only fetches a chunk early. */
function preloadFor({ ok, headers }: Response): void {
  const isShort = ok && Number(headers.get('content-length') ?? Infinity) <= shortReplyBytes;
  const kind = route?.kind;
  const landing = isShort ? 'finding' : 'list';
  const chunk = kind === 'finding' || kind === 'chain' ? kind : landing;
  // Wait for the entry chunk, which must run first, so as not to compete with it for bandwidth.
  if (ok) void entryLoaded.then(() => preload(chunk));
  // The code prompt does not need this chunk, and the network is idle while the reader types a code.
  else addEventListener('input', () => preload(chunk), { once: true });
}

const entryLoaded = new Promise((resolve) =>
  document.querySelector('link[rel=modulepreload]')?.addEventListener('load', resolve),
);
const { requests } = (window.vulshareEarlyStart = startEarly());
const route = routeOf(location.hash);
const query = queryOf(location.hash);

document.documentElement.dataset.theme =
  themeOf(query.get('theme')) ??
  readPreferences().theme ??
  (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

const language = languageFor(query.get('lang'));
preload(language);
if (!route) preload('home');
void requests.then(([share]) => share?.response.then(preloadFor)).catch(() => undefined);

// If the entry chunk fails to load, the viewer can't report that itself, so show the notice that index.html holds.
addEventListener('unhandledrejection', (event) => {
  const notice = document.querySelector('template#failed');
  if (!(notice instanceof HTMLTemplateElement) || document.querySelector('main')) return;
  event.preventDefault();
  notice.content.querySelector('button')?.addEventListener('click', () => location.reload());
  notice.replaceWith(notice.content);
});
