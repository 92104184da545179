import type { Config } from '../../lib/core/config/settings.ts';
import { callFor } from '../../lib/core/service/operations.ts';

export const sampleOrigin = 'https://viewer.example.com';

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

/** Asks as a browser on another origin would. Neither request holds the code. */
export async function checkCrossOrigin(config: Config, shareId: string): Promise<CrossOrigin> {
  const { url } = callFor(config, { kind: 'share', shareId }, null);
  const ask = async (method: string, headers: Record<string, string>): Promise<Response | null> => {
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
    const response = await ask('OPTIONS', {
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': header,
    });
    return response?.ok ? namesIn(response, 'access-control-allow-headers') : [];
  };
  const got = await ask('GET', { Accept: 'application/json' });
  const exposed = got ? namesIn(got, 'access-control-expose-headers') : [];
  return {
    get: got !== null,
    post: (await preflight('content-type')).some((name) => name === 'content-type' || name === '*'),
    // Browsers don't let `*` stand for this header.
    token: (await preflight('authorization')).includes('authorization'),
    retryAfter: exposed.some((name) => name === 'retry-after' || name === '*'),
  };
}
