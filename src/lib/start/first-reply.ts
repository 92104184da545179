import type { Config } from '../config/settings.ts';
import type { Result } from '../model/failure.ts';
import { createClient, type Source } from '../service/client.ts';
import type { OpenedShare } from '../service/outcome.ts';
import type { Send } from '../service/request.ts';
import type { HeadStart } from './head-start.ts';

export interface FirstReply {
  config: Config;
  shareId: string;
  code: string | null;
  result: Promise<Result<OpenedShare>>;
  stop: AbortController;
}

let first: FirstReply | undefined;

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
  const result = createClient(config, shareId, { send }).share({ code, signal: stop.signal });
  return (first = { config, shareId, code, result, stop });
}

/** A source whose first read of the share is the one already under way, if that asks the same. */
export function withFirstReply(source: Source, shareId: string): Source {
  return {
    ...source,
    share(access) {
      const begun = first;
      first = undefined;
      if (begun?.shareId !== shareId || begun.code !== access.code) {
        begun?.stop.abort();
        return source.share(access);
      }
      access.signal?.addEventListener('abort', () => begun.stop.abort());
      return begun.result;
    },
  };
}
