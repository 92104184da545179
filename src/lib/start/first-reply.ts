import type { Config } from '../config/settings.ts';
import type { Result } from '../model/failure.ts';
import { createClient, type Credentials, type Source } from '../service/client.ts';
import type { OpenedShare } from '../service/outcome.ts';
import type { Send } from '../service/request.ts';
import type { HeadStart } from './head-start.ts';

export interface FirstReply {
  config: Config;
  shareId: string;
  code: string | null;
  result: Promise<Result<OpenedShare>>;
  stop: AbortController;
  source: Source;
}

let first: FirstReply | undefined;
/** The first request needs none, and is made before the code that has them is loaded. */
let lent: Credentials | undefined;

/** The share that the page asked for as it started, read once for the glance and the visit alike. */
export function firstReply(start: HeadStart): FirstReply | undefined {
  const { asked } = start;
  start.asked = undefined;
  if (!asked) return first;
  const { config, shareId, code, abort } = asked;
  let response: Promise<Response> | null = asked.response;
  // Only a retry makes a request of its own.
  const send: Send = (url, options) => {
    const answer = response ?? fetch(url, options);
    if (response) options.signal?.addEventListener('abort', abort);
    response = null;
    return answer;
  };
  const stop = new AbortController();
  const credentials: Credentials = {
    token: async () => lent?.token() ?? null,
    refused: () => lent?.refused(),
  };
  const source = createClient(config, shareId, { send, credentials });
  const result = source.share({ code, signal: stop.signal });
  return (first = { config, shareId, code, result, stop, source });
}

/** A client for a share. It carries on from the first reply, where that was for the same share and code. */
export function clientFor(config: Config, shareId: string, credentials: Credentials): Source {
  let begun = first;
  first = undefined;
  lent = credentials;
  const source =
    begun?.shareId === shareId ? begun.source : createClient(config, shareId, { credentials });
  return {
    ...source,
    share(access) {
      const early = begun;
      begun = undefined;
      if (early?.shareId !== shareId || early.code !== access.code) {
        early?.stop.abort();
        return source.share(access);
      }
      access.signal?.addEventListener('abort', () => early.stop.abort());
      return early.result;
    },
  };
}
