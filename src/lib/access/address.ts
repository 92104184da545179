import { unescaped } from '../model/paths.ts';
import { tidyCode } from './code.ts';

/** The router leaves `url.search` empty: options are a query inside the hash. */
export function queryOf(hash: string): URLSearchParams {
  return new URLSearchParams(/\?.*/.exec(hash)?.[0]);
}

export function shareIdOf(hash: string): string | null {
  const id = /^#\/share\/([^/?#]+)/.exec(hash)?.[1];
  return id ? unescaped(id) : null;
}

/**
 * Splits an address into the code that it carries and an address that is safe to keep. The code may
 * come before the hash too, and a lone `%` or a bare `?` would stop the router.
 */
export function withoutCode(address: string): { address: string; code: string | null } {
  const url = new URL(address);
  let code: string | null = null;
  const clean = (text: string): string => {
    const [, path = '', query = ''] = /^([^?]*)\??(.*)/.exec(text) ?? [];
    const kept = query.split(/[&?]/).filter((pair) => {
      // A plus is more likely part of a code than a space in one.
      const given = /^(?:code|pwd)=(.*)/i.exec(pair)?.[1];
      if (given) code ||= tidyCode(unescaped(given)) || null;
      return pair && given === undefined;
    });
    return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
  };
  url.hash = clean(url.hash).replace(/(%[\da-f]{2})+|%/gi, (run) =>
    unescaped(run) === run ? run.replaceAll('%', '%25') : run,
  );
  url.search = clean(url.search);
  return { address: url.href, code };
}

/** Escapes what a chat app, or the home box, would take for the punctuation around a link. */
export function forPasting(hash: string): string {
  return hash.replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
