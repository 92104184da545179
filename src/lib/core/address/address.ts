// The viewer's own addresses: a route in the hash, then options as a query inside the hash.
import { percentDecoded } from '../text/paths.ts';
import { recordFolders, pathOf, unescapeId, type Target } from '../service/operations.ts';
import { isCodeOption, tidyCode } from './code.ts';

/** A page of one share, which is read from the service or from a saved copy. */
export type Route = (Target | { kind: 'compare'; shareId: string }) & { saved?: boolean };

/** Null or an empty value removes an option. */
export type Options = Record<string, string | string[] | null>;

export const homeHash = '#/';

export function hashOf(route: Route): string {
  const path =
    route.kind === 'compare' ? `${pathOf({ ...route, kind: 'share' })}/compare` : pathOf(route);
  // If the last id has unusual characters or ends in punctuation, a slash shows that all of it is the id. Otherwise
  // `trailing-text.ts` could take its end for the rest of a sentence.
  const end = /[^\w./~-][^/]*$|[.~]$/.test(path) ? '/' : '';
  return `#/${route.saved ? 'saved' : 'share'}/${path}${end}`;
}

/** Null for an address outside any share. */
export function routeOf(hash: string): Route | null {
  const [, source, share, folder, id] =
    /^#\/(share|saved)\/([^/?#]+)(?:\/([^/?#]+)(?:\/([^/?#]+))?)?/.exec(hash) ?? [];
  if (!share) return null;
  const within = { shareId: percentDecoded(share), saved: source === 'saved' };
  const kind = (['finding', 'chain'] as const).find((each) => recordFolders[each] === folder);
  if (kind && id) return { ...within, kind, vulId: unescapeId(id) };
  return { ...within, kind: folder === 'compare' ? 'compare' : 'share' };
}

/** The share that an address asks the service for. Null for a saved copy, and outside any share. */
export function shareIdOf(hash: string): string | null {
  const route = routeOf(hash);
  return route && !route.saved ? route.shareId : null;
}

export function queryOf(hash: string): URLSearchParams {
  return new URLSearchParams(/\?.*/.exec(hash)?.[0]);
}

export function withoutQuery(hash: string): string {
  return hash.replace(/\?.*/, '') || homeHash;
}

/** The page that `hash` names, with the options of `from` and these changes to them. */
export function withOptions(hash: string, changes: Options, from = hash): string {
  const query = queryOf(from);
  for (const [name, value] of Object.entries(changes))
    if (value?.length) query.set(name, `${value}`);
    else query.delete(name);
  const text = `${query}`.replaceAll('%2C', ',');
  return withoutQuery(hash) + (text && `?${text}`);
}

/**
 * Splits an address into the extraction code that it carries, before or after the hash, and an address that is safe
 * to leave in the history. It also mends a lone `%` or a bare `?`, which would stop the router.
 */
export function withoutCode(address: string): { address: string; code: string | null } {
  const url = new URL(address);
  let code: string | null = null;
  const clean = (text: string): string => {
    const [, path = '', query = ''] = /^([^?]*)\??(.*)/.exec(text) ?? [];
    const otherOptions = query.split(/[&?]/).filter((pair) => {
      // A plus is more likely part of a code than a space in one.
      const [, name = '', value] = /^(\w+)=(.*)/.exec(pair) ?? [];
      const given = isCodeOption(name) ? value : undefined;
      if (given) code ||= tidyCode(percentDecoded(given)) || null;
      return pair && given === undefined;
    });
    return otherOptions.length > 0 ? `${path}?${otherOptions.join('&')}` : path;
  };
  // Escape the `%` of any sequence that doesn't decode.
  url.hash = clean(url.hash).replace(/(%[\da-f]{2})+|%/gi, (run) =>
    percentDecoded(run) === run ? run.replaceAll('%', '%25') : run,
  );
  url.search = clean(url.search);
  return { address: url.href, code };
}

/** Escapes characters that a chat app, or the home page's field, would take for punctuation around a link. */
export function escapedForPasting(hash: string): string {
  return hash.replace(/[!'()*]|[.~](?=\/?$)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
