import type { Config } from '../config/settings.ts';
import { removeEchoes, withoutSecrets, type Secrets } from '../decode/reply/echo.ts';
import { unwrap } from '../decode/reply/envelope.ts';
import { isSparse, readSignals, type Signals } from '../decode/reply/signals.ts';
import { isFinding } from '../decode/share/rows.ts';
import { decodeShare } from '../decode/share/share.ts';
import { parseJson } from '../json/parse.ts';
import { fail, succeed, type Failure, type Result, type Unreadable } from '../model/failure.ts';
import type { Json } from '../model/json.ts';
import { limits } from '../model/limits.ts';
import type { Reply } from '../model/reply.ts';
import type { Share } from '../model/share.ts';
import type { Target } from './operations.ts';
import { pagingOf } from './paging.ts';
import { blame, kindOf, mappedKind, retryTime } from './refusal.ts';
import type { Answer } from './request.ts';

export interface OpenedShare {
  share: Share;
  reply: Reply;
}

function causeOf(text: string): Unreadable {
  const first = /\S/.exec(text)?.[0];
  if (!first) return 'empty';
  if (first === '<') return 'html';
  return '{['.includes(first) && !/[}\]]$/.test(text.trimEnd()) ? 'cut-off' : 'not-json';
}

/** Decides what an answer is: a record, a refusal, or something unreadable. */
export class AnswerReader {
  readonly #reply: Reply;
  readonly #signals: Signals;
  /** A failure that holds whatever record the body may carry. */
  readonly #settled: Failure | null;

  constructor(
    private readonly answer: Answer,
    private readonly kind: Target['kind'],
    private readonly config: Config,
    private readonly secrets: Secrets,
  ) {
    const { status, text, headers, notUtf8 } = answer;
    const parsed = parseJson(text);
    const isText = !('value' in parsed) && causeOf(text) === 'not-json';
    const body: Json = 'value' in parsed ? parsed.value : isText ? text : null;
    const removed = removeEchoes(body, secrets, kind === 'share', text);
    const receivedAt = new Date().toISOString();
    const paging = kind === 'share' ? pagingOf(headers) : undefined;
    this.#reply = {
      body,
      removed,
      receivedAt,
      text: removed.length ? JSON.stringify(body) : text,
      ...(paging && { paging }),
      ...(notUtf8 && { notUtf8 }),
    };
    this.#signals = readSignals(body);

    const isMarkdown =
      kind === 'chain' && isText && /markdown/.test(headers.get('content-type') ?? '');
    if (status >= 400 || this.#signals.failed || mappedKind(status, this.#signals, config))
      this.#settled = this.#refusal();
    else if ('value' in parsed || isMarkdown) this.#settled = null;
    else if (parsed.fault === 'depth') this.#settled = { kind: 'too-large', limit: 'depth' };
    else this.#settled = this.#unreadable(causeOf(text));
  }

  share(): Result<OpenedShare> {
    if (this.#settled) return fail(this.#settled);
    const reply = this.#reply;
    const share = decodeShare(reply.body, this.config, reply.paging);
    const { rows, chains, title } = share;
    if (rows.length > limits.findings) return fail({ kind: 'too-large', limit: 'findings' });
    const { needsCode, expired, doubtful } = this.#signals;
    const sentCode = this.secrets.code !== null;
    // A locked share may give away ids, but those are no findings.
    const locked = needsCode && !sentCode && rows.every((row) => row.detailLevel === 'id');
    if (locked && !expired) return fail(this.#refusal('code-required', title));
    if (rows.length + chains.length > 0 && !locked) return succeed({ share, reply });
    if (expired || doubtful) return fail(this.#refusal(undefined, title));
    if (needsCode && (!share.listed || share.total))
      return fail(this.#refusal('code-required', title));
    // An empty list beside a code flag may be a locked share's stub, so it proves nothing.
    if (needsCode) return succeed({ share: { ...share, listed: false }, reply });
    if (share.listed || (title ?? share.project ?? share.total) !== null)
      return succeed({ share, reply });
    return fail(this.#unreadable('unknown-shape'));
  }

  finding(vulId?: string): Result<Reply> {
    return this.record((body) => isFinding(unwrap(body), this.config, vulId));
  }

  record(isUnderstood: (body: Json) => boolean): Result<Reply> {
    if (this.#settled) return fail(this.#settled);
    const { needsCode, expired, doubtful } = this.#signals;
    const { body } = this.#reply;
    // A refusal may name the finding that it refuses, but says little else.
    const isStub = (needsCode || expired || doubtful) && isSparse(body);
    if (!isStub && isUnderstood(body)) return succeed(this.#reply);
    if (needsCode) return fail(this.#refusal('code-required'));
    return fail(expired || doubtful ? this.#refusal() : this.#unreadable('unknown-shape'));
  }

  #unreadable(cause: Unreadable): Failure {
    const text = withoutSecrets(this.#reply.text.slice(0, 100_000), this.secrets);
    // In another encoding, half of a character may read as a quote or a backslash.
    const isGarbled = this.answer.notUtf8 && (cause === 'not-json' || cause === 'unknown-shape');
    return { kind: 'unreadable', cause: isGarbled ? 'not-utf8' : cause, text };
  }

  #refusal(known?: 'code-required', title: string | null = null): Failure {
    const { status, headers } = this.answer;
    const clean = (words: string | null | undefined): string | null =>
      words ? withoutSecrets(words, this.secrets).slice(0, 1000) : null;
    const said = {
      status,
      code: clean(this.#signals.codes[0]),
      message: clean(this.#signals.message),
    };
    if (status === 429) return { kind: 'rate-limited', said, retryAt: retryTime(headers) };
    const kind = known ?? kindOf(status, this.#signals, this.config, this.kind === 'chain');
    if (kind !== 'code-required' && kind !== 'wrong-code') return { kind, said, title };
    if (this.secrets.code === null) return { kind: 'code-required', said, title };
    const wrong: Failure = { kind: 'wrong-code', said, title };
    // A refusal for want of a token is no verdict on the code.
    return blame(wrong, this.config) === 'token' ? { kind: 'sign-in-required', said } : wrong;
  }
}
