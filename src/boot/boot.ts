// The build puts this script at the top of index.html. It asks for the share before anything else has
// loaded, and for the files that this address will need, which the router would find one at a time.
import { startEarly } from '$lib/app/startup/early.ts';
import { languageFor, readPreferences, themeOf } from '$lib/app/storage/preferences.ts';
import { queryOf, routeOf, type Route } from '$lib/core/address/address.ts';
import type { Language } from '$lib/core/i18n/languages.ts';

/** The built files of each kind of page, of some parts that load on demand, and of each translation. */
declare const FILES: Partial<
  Record<'home' | 'failure' | 'skin' | 'frame' | Route['kind'] | Language, string[]>
>;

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

const { file, request } = (window.vulshareEarlyStart = startEarly());
const query = queryOf(location.hash);

document.documentElement.dataset.theme =
  themeOf(query.get('theme')) ??
  readPreferences().theme ??
  (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

preload(languageFor(query.get('lang')));
preload(routeOf(location.hash)?.kind ?? 'home');
if (parent !== window) preload('frame');
void file.then((read) => read?.config?.brand?.accent && preload('skin'));
void request
  .then((early) => early?.response)
  .then((response) => response?.ok === false && preload('failure'))
  .catch(() => undefined);

// Without its first files the viewer can't say so itself.
addEventListener('unhandledrejection', (event) => {
  const notice = document.querySelector('template#failed');
  if (!(notice instanceof HTMLTemplateElement) || document.querySelector('main')) return;
  event.preventDefault();
  notice.content.querySelector('button')?.addEventListener('click', () => location.reload());
  notice.replaceWith(notice.content);
});
