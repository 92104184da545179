import type { Config } from '../config/settings.ts';
import { decodeChain, isChain } from '../decode/chain/chain.ts';
import { fail, type Result } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import { AnswerReader, type OpenedShare } from './answer-reader.ts';
import { callFor, canAskFor, isUsableId, type Target } from './operations.ts';
import { request, type RequestOptions } from './request.ts';
import { Retries, type RetryOptions } from './retries.ts';
import { OwnerToken, type Credentials } from './owner-token.ts';

/** The extraction code to send with a request, and how the request may be retried. */
export interface Access extends Omit<RetryOptions, 'isGuess'> {
  code: string | null;
  /** The service has accepted this code, so sending it again can't count as another guess. */
  proven?: boolean;
}

/** Where a share's replies come from: the service, or a saved copy. */
export interface Source {
  share(access: Access): Promise<Result<OpenedShare>>;
  finding(vulId: string, access: Access): Promise<Result<Reply>>;
  chain(vulId: string, access: Access): Promise<Result<Reply>>;
}

export interface ClientOptions extends Pick<RequestOptions, 'send' | 'timeoutMs' | 'maxBytes'> {
  credentials?: Credentials;
  /** The pause before each retry, in milliseconds. */
  backOff?: number[];
}

export function createClient(config: Config, shareId: string, options: ClientOptions = {}): Source {
  const retries = new Retries(options.backOff);
  const ownerToken = new OwnerToken(config, options.credentials);

  async function read<T>(
    target: Target,
    access: Access,
    interpret: (reader: AnswerReader) => Result<T>,
  ): Promise<Result<T>> {
    if (!isUsableId(shareId) || (target.kind !== 'share' && !canAskFor(target.vulId)))
      return fail({ kind: 'bad-id' });
    const { code, proven, signal } = access;
    const hasCode = code !== null;
    const isGuess = hasCode && !proven;

    async function sendOnce(token: string | null): Promise<Result<T>> {
      const answer = await request(callFor(config, target, code), { ...options, token, signal });
      if (!answer.ok) return answer;
      return interpret(new AnswerReader(answer.value, target, config, { code, token }));
    }
    const sendWithRetries = (token: string | null): Promise<Result<T>> =>
      retries.send(() => sendOnce(token), { ...access, isGuess });
    return ownerToken.send(sendWithRetries, { hasCode, isGuess });
  }

  return {
    share: (access) => read({ kind: 'share', shareId }, access, (reader) => reader.share()),
    finding: (vulId, access) =>
      read({ kind: 'finding', shareId, vulId }, access, (reader) => reader.finding(vulId)),
    chain: (vulId, access) =>
      read({ kind: 'chain', shareId, vulId }, access, (reader) =>
        reader.record((body) => isChain(decodeChain(body, undefined, config))),
      ),
  };
}
