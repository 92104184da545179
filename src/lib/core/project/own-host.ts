// The address of the reader's own copy of the application. It is written into scripts, so it holds only inert characters.
import { tidied } from './typed.ts';

export type HostProblem = 'notAnAddress' | 'hasMore';

/** A machine on the reader's own network seldom has a certificate. */
const isLocal = (text: string): boolean =>
  /^(?:\[|[\d.]+(?:[:/]|$)|[\w-]+(?:[:/]|$)|[^/]+:(?!8?443\b)\d)/.test(text);

/** An origin and perhaps a path, with no last slash. */
export function ownHostOf(typed: string): { address: string } | { problem: HostProblem } {
  const text = tidied(typed).normalize('NFKC').replaceAll('。', '.');
  const scheme = text.includes('//') ? '' : isLocal(text) ? 'http://' : 'https://';
  let url: URL;
  try {
    url = new URL(scheme + text);
  } catch {
    return { problem: 'notAnAddress' };
  }
  if (url.username || url.password || url.search) return { problem: 'hasMore' };
  const address = url.origin + url.pathname.replace(/\/+$/, '');
  const isInert = /^https?:\/\/[\w.:[\]-]+(?:\/[\w./~%-]*)?$/.test(address);
  // A number alone would be read as an IP address.
  return isInert && !/\s|^\d+$/.test(text) ? { address } : { problem: 'notAnAddress' };
}
