// The service's share operations: their URLs and fetch options, and which ids can go in a URL.
import type { Config } from '../config/settings.ts';
import { percentDecoded } from '../text/paths.ts';

export type Target =
  | { kind: 'share'; shareId: string }
  | { kind: 'finding' | 'chain'; shareId: string; vulId: string };

export type ServiceAddress = Pick<Config, 'baseUrl' | 'apiPrefix' | 'codeField'>;

export interface Call {
  url: string;
  method: 'GET' | 'POST';
  body: string | null;
}

/** The path segment before a finding's or a chain's id. */
export const recordFolders = { finding: 'vuls', chain: 'exploit-chains' };

/** A percent sign, however many more times it has been escaped: `%`, `%25`, `%2525`… */
const escape = '%(?:25)*';
const dot = `(?:\\.|${escape}2[Ee])`;
const slash = `(?:/|${escape}(?:2[Ff]|5[Cc]))`;
/** An escaped control character, space, `#`, `;` or `?`, at which a server may end a path segment. */
const ending = `${escape}(?:[01]|2[03]|3[BbFf])`;

/**
 * A `.` or `..` path segment, even one that shows only once the service or its gateway unescapes an id. The proxies
 * use this pattern to refuse such requests, so it keeps to the syntax that JavaScript, PCRE and RE2 have in common.
 */
export const dotStepPattern = `${slash}${dot}${dot}?(?:$|${slash}|${ending})`;
export const dotStep = new RegExp(dotStepPattern);

/** False for an id that no URL can hold: an empty one, `.` or `..` (even escaped), or one with a lone surrogate. */
export function isUsableId(id: string): boolean {
  return !/^\.{0,2}$/.test(id) && !/\p{Surrogate}/u.test(id);
}

/** Whether a request for this finding or chain would reach the right path. An id such as `./src/a.js:12` would not. */
export function canAskFor(id: string): boolean {
  return isUsableId(id) && !dotStep.test(`/${encodeURIComponent(id)}`);
}

/** Escapes an id for a URL. A lone surrogate becomes U+FFFD and its hex code, so that the finding still has a page. */
export function escapeId(id: string): string {
  const spelt = (half: string): string => `\ufffd${half.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(id.replace(/\p{Surrogate}/gu, spelt));
}

/** Undoes `escapeId`. */
export function unescapeId(step: string): string {
  return percentDecoded(step).replace(/\ufffd(d[89a-f][\da-f]{2})/g, (_, unit: string) =>
    String.fromCharCode(parseInt(unit, 16)),
  );
}

/** The part of an address that names a share, finding or chain: the same for the service and the viewer. */
export function pathOf(target: Target): string {
  const share = escapeId(target.shareId);
  return target.kind === 'share'
    ? share
    : `${share}/${recordFolders[target.kind]}/${escapeId(target.vulId)}`;
}

/** The request for a target. A code goes only in a POST body, and the service has no GET for a chain. */
export function callFor(service: ServiceAddress, target: Target, code: string | null): Call {
  const url = `${service.baseUrl}${service.apiPrefix}/shares/public/${pathOf(target)}`;
  if (code === null && target.kind !== 'chain') return { url, method: 'GET', body: null };
  return {
    url,
    method: 'POST',
    body: JSON.stringify(code === null ? {} : { [service.codeField]: code }),
  };
}

export function optionsFor({ method, body }: Call, token: string | null): RequestInit {
  return {
    method,
    body,
    headers: {
      Accept: 'application/json',
      ...(body !== null && { 'Content-Type': 'application/json' }),
      ...(token !== null && { Authorization: `Bearer ${token}` }),
    },
    credentials: 'omit',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    // Following a redirect would hand the code to whoever it names.
    redirect: 'manual',
  };
}
