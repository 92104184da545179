import type { Config } from '../config/settings.ts';
import { unescaped } from '../text/paths.ts';

export type Target =
  | { kind: 'share'; shareId: string }
  | { kind: 'finding' | 'chain'; shareId: string; vulId: string };

export type ServiceAddress = Pick<Config, 'baseUrl' | 'apiPrefix' | 'codeField'>;

export interface Call {
  url: string;
  method: 'GET' | 'POST';
  body: string | null;
}

export const folders = { finding: 'vuls', chain: 'exploit-chains' };

const escape = '%(?:25)*';
const dot = `(?:\\.|${escape}2[Ee])`;
const slash = `(?:/|${escape}(?:2[Ff]|5[Cc]))`;
const ending = `${escape}(?:[01]|2[03]|3[BbFf])`;

/**
 * A `.` or `..` step, even one that shows only once the service or its gateway unescapes an id. The
 * proxies refuse these, so it keeps to what JavaScript, PCRE and RE2 have in common.
 */
export const dotStepPattern = `${slash}${dot}${dot}?(?:$|${slash}|${ending})`;
const dotStep = new RegExp(dotStepPattern);

/** No escaping keeps `.` and `..` from being read as steps in a path, and half a character has none. */
export function isUsableId(id: string): boolean {
  return !/^\.{0,2}$/.test(id) && !/\p{Surrogate}/u.test(id);
}

/** Whether a request for this finding or chain would reach the service as it was meant. */
export function canAskFor(id: string): boolean {
  return isUsableId(id) && !dotStep.test(`/${encodeURIComponent(id)}`);
}

/** An id that can't be asked for still has a page, so half of a character is spelt out. */
export function escapeId(id: string): string {
  const spelt = (half: string): string => `\ufffd${half.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(id.replace(/\p{Surrogate}/gu, spelt));
}

/** Undoes `escapeId`. */
export function unescapeId(step: string): string {
  return unescaped(step).replace(/\ufffd(d[89a-f][\da-f]{2})/g, (_, unit: string) =>
    String.fromCharCode(parseInt(unit, 16)),
  );
}

/** The part of an address that names a share, finding or chain: the same for the service and the viewer. */
export function pathOf(target: Target): string {
  const share = escapeId(target.shareId);
  return target.kind === 'share'
    ? share
    : `${share}/${folders[target.kind]}/${escapeId(target.vulId)}`;
}

/** One of the five share operations. The service has no GET for a chain. */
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
