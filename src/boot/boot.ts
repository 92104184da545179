// The build puts this script at the top of index.html. It asks for the share before anything else has
// loaded, and for the files that this address will need, which the router would find one at a time.
import { startEarly } from '$lib/app/startup/early.ts';
import { languageFor, readPreferences, themeOf } from '$lib/app/storage/preferences.ts';
import { queryOf, routeOf } from '$lib/core/address/address.ts';
import type { Language } from '$lib/core/i18n/languages.ts';

/** The built files of the parts that a first page may need, and of each translation. */
declare const FILES: Partial<Record<'home' | 'list' | 'finding' | 'chain' | Language, string[]>>;

/** A share of one finding is drawn as that finding, and its reply is no longer than this. */
const shortReplyBytes = 2000;

function preload(part: keyof typeof FILES): void {
  for (const href of FILES[part] ?? []) {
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

/** The answer hints at the page that will be drawn. A wrong guess only fetches a file early. */
function preloadFor({ ok, headers }: Response): void {
  const isShort = ok && Number(headers.get('content-length') ?? Infinity) <= shortReplyBytes;
  const kind = route?.kind;
  const part = kind === 'finding' || kind === 'chain' ? kind : isShort ? 'finding' : 'list';
  // Any sooner, and it would share the line with the code that must run first.
  if (ok) void entryHasCome.then(() => preload(part));
  // The prompt needs none of it, and the line is idle while a code is typed.
  else addEventListener('input', () => preload(part), { once: true });
}

const entryHasCome = new Promise((resolve) =>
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

// Without its first files the viewer can't say so itself.
addEventListener('unhandledrejection', (event) => {
  const notice = document.querySelector('template#failed');
  if (!(notice instanceof HTMLTemplateElement) || document.querySelector('main')) return;
  event.preventDefault();
  notice.content.querySelector('button')?.addEventListener('click', () => location.reload());
  notice.replaceWith(notice.content);
});
