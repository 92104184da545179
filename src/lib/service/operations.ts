import type { Config } from '../config/settings.ts';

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

/** No escaping keeps `.` and `..` from being read as steps in a path. */
export function isUsableId(id: string): boolean {
  return !/^\.{0,2}$/.test(id) && !/\p{Surrogate}/u.test(id);
}

/** The part of an address that names a share, finding or chain: the same for the service and the viewer. */
export function pathOf(target: Target): string {
  const share = encodeURIComponent(target.shareId);
  return target.kind === 'share'
    ? share
    : `${share}/${folders[target.kind]}/${encodeURIComponent(target.vulId)}`;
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
