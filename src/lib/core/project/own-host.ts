// Parses the address of the reader's own copy of the application. The address is written into scripts, so it may hold
// only characters that mean nothing to a shell or inside a string.
import { cleanPasted } from './pasted-input.ts';

export type HostProblem = 'notAnAddress' | 'hasMore';

/** Addresses that are probably on the reader's own network, where a machine seldom has a certificate. */
const localForms = [
  // An IPv6 address, an IPv4 address, and a one-word name.
  /^\[/,
  /^[\d.]+(?:[:/]|$)/,
  /^[\w-]+(?:[:/]|$)/,
  // Any port but 443 and 8443.
  /^[^/]+:(?!8?443\b)\d/,
];

function missingScheme(text: string): string {
  if (text.includes('//')) return '';
  return localForms.some((form) => form.test(text)) ? 'http://' : 'https://';
}

/** The address is an origin and perhaps a path, with no trailing slash. */
export function ownHostOf(typed: string): { address: string } | { problem: HostProblem } {
  const text = cleanPasted(typed).normalize('NFKC').replaceAll('。', '.');

  let url: URL;
  try {
    url = new URL(missingScheme(text) + text);
  } catch {
    return { problem: 'notAnAddress' };
  }
  if (url.username || url.password || url.search) return { problem: 'hasMore' };
  const address = url.origin + url.pathname.replace(/\/+$/, '');
  const isInert = /^https?:\/\/[\w.:[\]-]+(?:\/[\w./~%-]*)?$/.test(address);
  // A number alone would be read as an IP address.
  return isInert && !/\s|^\d+$/.test(text) ? { address } : { problem: 'notAnAddress' };
}
