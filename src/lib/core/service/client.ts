import type { Config } from '../config/settings.ts';
import { fail, type Failure, type Result, type ServiceMessage } from '../model/failure.ts';
import type { Reply } from '../model/reply.ts';
import { AnswerReader, loadNoRecord, type OpenedShare } from './answer-reader.ts';
import { callFor, canAskFor, isUsableId, type Target } from './operations.ts';
import { request, type RequestOptions } from './request.ts';

export interface Access {
  code: string | null;
  /** The service has accepted this code, so sending it again can't count as another guess. */
  proven?: boolean;
  /** The reader did not ask for this, so it is not pressed on a service that is limiting requests. */
  unasked?: boolean;
  signal?: AbortSignal;
}

/** Where a share's replies come from: the service, or a saved copy. */
export interface Source {
  share(access: Access): Promise<Result<OpenedShare>>;
  finding(vulId: string, access: Access): Promise<Result<Reply>>;
  chain(vulId: string, access: Access): Promise<Result<Reply>>;
}

export interface Credentials {
  token(): Promise<string | null>;
  /** The service refused the token. `token` answers null from then on. */
  refused(): void;
}

export interface ClientOptions extends Pick<RequestOptions, 'send' | 'timeoutMs' | 'maxBytes'> {
  credentials?: Credentials;
  /** The pause before each retry, in milliseconds. */
  backOff?: number[];
}

/** A longer `Retry-After` is shown to the reader instead of being waited out. */
const longestWait = 5000;

function isTransient(failure: Failure): boolean {
  if (failure.kind === 'unreadable') return failure.cause === 'cut-off';
  // With no `Retry-After`, or one that the browser hides, the wait may be of any length.
  if (failure.kind === 'rate-limited')
    return (failure.retryAt ?? Infinity) - Date.now() <= longestWait;
  // A 500 may be a refusal, so only a gateway's errors count.
  return (
    failure.kind === 'unreachable' ||
    (failure.kind === 'service-error' && failure.said.status > 501)
  );
}

function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener('abort', end);
  });
}

export function createClient(config: Config, shareId: string, options: ClientOptions = {}): Source {
  const { credentials, backOff = [400, 1200] } = options;
  /** A 429 holds back every request of this share, not only the one that met it. */
  let limited: (Failure & { kind: 'rate-limited' }) | null = null;
  /** A refusal that could be the token's or the code's. The next guess goes alone, to tell which. */
  let doubt: ServiceMessage | null = null;

  async function read<T>(
    target: Target,
    { code, proven, unasked, signal }: Access,
    interpret: (reader: AnswerReader) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    if (!isUsableId(shareId) || (target.kind !== 'share' && !canAskFor(target.vulId)))
      return fail({ kind: 'bad-id' });
    const isGuess = code !== null && !proven;

    const ask = async (token: string | null, attempt = 0, last?: Result<T>): Promise<Result<T>> => {
      const wait = (limited?.retryAt ?? 0) - Date.now();
      if (limited && wait > (unasked ? 0 : longestWait)) return last ?? fail(limited);
      if (wait > 0) await pause(wait, signal);
      const answer = await request(callFor(config, target, code), { ...options, token, signal });
      const result = answer.ok
        ? await interpret(new AnswerReader(answer.value, target, config, { code, token }))
        : answer;
      if (result.ok) return result;
      if (result.failure.kind === 'rate-limited') limited = result.failure;
      const delay = backOff[attempt];
      const isFinal = isGuess || (unasked && result.failure === limited);
      if (delay === undefined || isFinal || !isTransient(result.failure)) return result;
      await pause(delay, signal);
      return ask(token, attempt + 1, result);
    };

    const token = isGuess && doubt ? null : ((await credentials?.token()) ?? null);
    const first = await ask(token);
    if (first.ok || !('said' in first.failure) || (token === null && !doubt)) return first;
    const { kind, said } = first.failure;
    const refusals = await loadNoRecord();
    if (!refusals) return first;
    const { blame, missesToken } = refusals;
    if (doubt && missesToken(first.failure, doubt)) doubt = null;
    if (token === null || !(kind === 'sign-in-required' || [401, 403].includes(said.status)))
      return first;

    const blamed = blame(first.failure, config);
    // The service has refused the code itself, which is never sent again unasked.
    if (code !== null && blamed === 'other') return first;
    if (isGuess) {
      if (blamed === 'token') credentials?.refused();
      else doubt = said;
      return fail({ kind: 'refused', said });
    }
    const bare = await ask(null);
    if (!bare.ok) {
      // A fault on the way says nothing of the token.
      if (isTransient(bare.failure) || !('said' in bare.failure)) return bare;
      if (blamed !== 'token' && missesToken(bare.failure, said)) return first;
      if (JSON.stringify(bare.failure.said) === JSON.stringify(said)) return bare;
    }
    credentials?.refused();
    return bare;
  }

  return {
    share: (access) => read({ kind: 'share', shareId }, access, (reader) => reader.share()),
    finding: (vulId, access) =>
      read({ kind: 'finding', shareId, vulId }, access, (reader) => reader.finding(vulId)),
    async chain(vulId, access) {
      // Most first pages need no chain decoder. Failing to get it counts as this request's failure.
      // eslint-disable-next-line no-restricted-syntax -- the request's own retry asks for it again
      const decoder = await import('../decode/chain/chain.ts').catch(() => null);
      if (!decoder) return fail({ kind: 'unreachable' });
      return read({ kind: 'chain', shareId, vulId }, access, (reader) =>
        reader.record((body) => decoder.isChain(decoder.decodeChain(body, undefined, config))),
      );
    },
  };
}
