import type { Config } from '../../lib/core/config/settings.ts';
import { callFor } from '../../lib/core/service/operations.ts';

export const sampleOrigin = 'https://viewer.example.com';

/** What the service's CORS headers allow a page on `sampleOrigin` to do. */
export interface CrossOrigin {
  get: boolean;
  post: boolean;
  /** An owner's token may be sent. */
  token: boolean;
  /** A page may read `Retry-After`. */
  retryAfter: boolean;
}

const namesIn = ({ headers }: Response, header: string): string[] =>
  (headers.get(header) ?? '').toLowerCase().split(/\s*,\s*/);

/** Sends a GET and two preflights, as a browser on another origin would. None holds the extraction code. */
export async function checkCrossOrigin(config: Config, shareId: string): Promise<CrossOrigin> {
  const { url } = callFor(config, { kind: 'share', shareId }, null);
  // Resolves to null unless the response allows the origin.
  const send = async (
    method: string,
    headers: Record<string, string>,
  ): Promise<Response | null> => {
    try {
      const response = await fetch(url, {
        method,
        headers: { Origin: sampleOrigin, ...headers },
        redirect: 'manual',
        signal: AbortSignal.timeout(10_000),
      });
      await response.body?.cancel();
      const allowed = response.headers.get('access-control-allow-origin');
      return allowed === '*' || allowed === sampleOrigin ? response : null;
    } catch {
      return null;
    }
  };
  const preflight = async (header: string): Promise<string[]> => {
    const response = await send('OPTIONS', {
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': header,
    });
    return response?.ok ? namesIn(response, 'access-control-allow-headers') : [];
  };
  const getResponse = await send('GET', { Accept: 'application/json' });
  const exposed = getResponse ? namesIn(getResponse, 'access-control-expose-headers') : [];
  return {
    get: getResponse !== null,
    post: (await preflight('content-type')).some((name) => name === 'content-type' || name === '*'),
    // Browsers don't let `*` stand for Authorization.
    token: (await preflight('authorization')).includes('authorization'),
    retryAfter: exposed.some((name) => name === 'retry-after' || name === '*'),
  };
}
