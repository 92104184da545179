import type { Config } from '../config/settings.ts';
import { removeEchoes } from '../decode/reply/echo.ts';
import { unwrap } from '../decode/reply/envelope.ts';
import { withoutSecrets, type Secrets } from '../decode/reply/secrets.ts';
import { isSparse, readSignals, type Signals } from '../decode/reply/signals.ts';
import { isFinding } from '../decode/share/rows.ts';
import { decodeShare } from '../decode/share/share.ts';
import { parseJson } from '../json/parse.ts';
import {
  fail,
  succeed,
  type Failure,
  type Refusal,
  type Refused,
  type Result,
  type Unreadable,
} from '../problems/failure.ts';
import type { Json } from '../json/json.ts';
import { limits } from '../problems/limits.ts';
import type { Reply } from '../model/reply.ts';
import type { Share } from '../model/share.ts';
import type { Target } from './operations.ts';
import { pagingOf } from './paging.ts';
import { blame, meaningOf, type Evidence } from './refusal.ts';
import type { Answer } from './request.ts';

export interface OpenedShare {
  share: Share;
  reply: Reply;
}

function flawOf(text: string): Unreadable {
  const first = /\S/.exec(text)?.[0];
  if (!first) return 'empty';
  if (first === '<') return 'html';
  return '{['.includes(first) && !/[}\]]$/.test(text.trimEnd()) ? 'cut-off' : 'not-json';
}

/** Epoch milliseconds from `Retry-After`, which is a number of seconds or a date. */
function retryTime(headers: Headers): number | null {
  const value = headers.get('retry-after')?.trim() ?? '';
  if (/^\d{1,9}$/.test(value)) return Date.now() + Number(value) * 1000;
  // The date is on the service's clock, which may not be the reader's.
  const wait = Date.parse(value) - (Date.parse(headers.get('date') ?? '') || Date.now());
  return Number.isNaN(wait) ? null : Date.now() + wait;
}

/** Decides what an answer is: a record, a refusal, or something unreadable. */
export class AnswerReader {
  readonly #reply: Reply;
  readonly #signals: Signals;
  readonly #form: Evidence['form'];
  readonly #mapped: Refusal | undefined;
  /** It is a refusal, whatever record its body may carry. */
  readonly #isRefusal: boolean;
  readonly #unparsed: Failure | null;

  constructor(
    private readonly answer: Answer,
    private readonly target: Target,
    private readonly config: Config,
    private readonly secrets: Secrets,
  ) {
    const { status, text, headers } = answer;
    const parsed = parseJson(text);
    const isText = !('value' in parsed) && flawOf(text) === 'not-json';
    const body: Json = 'value' in parsed ? parsed.value : isText ? text : null;
    const removed = removeEchoes(body, secrets, target, config, text);
    const receivedAt = new Date().toISOString();
    const paging = target.kind === 'share' ? pagingOf(headers) : undefined;
    this.#reply = {
      body,
      removed,
      receivedAt,
      text: removed.length ? JSON.stringify(body) : text,
      ...(paging && { paging }),
    };
    const { errorCodes } = config;
    this.#signals = readSignals(body, { isRefused: status >= 400, errorCodes });
    const { codes, failed } = this.#signals;
    this.#form = 'value' in parsed ? 'json' : flawOf(text) === 'html' ? 'page' : 'text';
    const listed = [...codes, ...(status < 400 ? [] : [String(status)])].find((code) =>
      Object.hasOwn(errorCodes, code),
    );
    this.#mapped = listed === undefined ? undefined : errorCodes[listed];
    this.#isRefusal = status >= 400 || failed || listed !== undefined;

    const isMarkdown =
      target.kind === 'chain' && isText && /markdown/.test(headers.get('content-type') ?? '');
    if ('value' in parsed || isMarkdown) this.#unparsed = null;
    else if (parsed.fault === 'depth') this.#unparsed = { kind: 'too-large', limit: 'depth' };
    else this.#unparsed = this.#unreadable(flawOf(text));
  }

  share(): Result<OpenedShare> {
    if (this.#isRefusal) return fail(this.#refusal());
    if (this.#unparsed) return fail(this.#unparsed);
    const reply = this.#reply;
    const share = decodeShare(reply.body, this.config, reply);
    const { rows, chains, title, doubts, total } = share;
    if (rows.length > limits.findings) return fail({ kind: 'too-large', limit: 'findings' });
    // These two say that there is more to come.
    if (rows.length + chains.length === 0 && [202, 206].includes(this.answer.status))
      return fail(this.#refusal(title));
    const { needsCode, doubtful, codes } = this.#signals;
    const sentCode = this.secrets.code !== null;
    // A locked share may give away ids, but those are no findings.
    const locked = needsCode && !sentCode && rows.every((row) => row.detailLevel === 'id');
    if (!locked && (share.listed || chains.length > 0)) return succeed({ share, reply });

    // A protected share may keep its flag once it is open, so that alone is no verdict on the code.
    const mayBeOpen = sentCode && doubts.length > 0 && !total;
    const refusal = this.#refusal(title, needsCode && !mayBeOpen);
    const isError = codes.length > 0 || (doubtful && doubts.length === 0);
    if (refusal.kind !== 'service-error' || isError) return fail(refusal);
    if (doubts.length > 0 || (title ?? share.project ?? total) !== null)
      return succeed({ share, reply });
    return fail(this.#unreadable('unknown-shape'));
  }

  finding(vulId?: string): Result<Reply> {
    return this.record((body) => isFinding(unwrap(body), this.config, vulId));
  }

  record(isUnderstood: (body: Json) => boolean): Result<Reply> {
    if (this.#isRefusal) return fail(this.#refusal());
    if (this.#unparsed) return fail(this.#unparsed);
    const { needsCode, expired, doubtful } = this.#signals;
    const { body } = this.#reply;
    // A refusal may name the finding that it refuses, but says little else.
    const isStub = (needsCode || expired || doubtful) && isSparse(body);
    if (!isStub && isUnderstood(body)) return succeed(this.#reply);
    const refusal = this.#refusal();
    const isError = doubtful || refusal.kind !== 'service-error';
    return fail(isError ? refusal : this.#unreadable('unknown-shape'));
  }

  #shown(): string {
    return withoutSecrets(this.#reply.text.slice(0, 100_000), this.secrets);
  }

  #unreadable(cause: Unreadable): Failure {
    return { kind: 'unreadable', cause, text: this.#shown() };
  }

  #refusal(title: string | null = null, needsCode = this.#signals.needsCode): Failure {
    const { status, headers } = this.answer;
    const { target, config, secrets } = this;
    const [form, mapped, signals] = [this.#form, this.#mapped, { ...this.#signals, needsCode }];
    const clean = (words: string | null | undefined): string | null =>
      words ? withoutSecrets(words, secrets).slice(0, 1000) : null;
    const said = { status, code: clean(signals.codes[0]), message: clean(signals.message) };
    const limited: Failure = { kind: 'rate-limited', said, retryAt: retryTime(headers) };
    if (status === 429 && !mapped) return limited;

    const meaning = meaningOf({ status, form, signals, mapped, target });
    const { kind } = meaning;
    if (kind === 'rate-limited') return limited;
    const refused: Refused = { ...meaning, kind, said, title };
    if (form === 'page') refused.page = this.#shown();
    if (kind !== 'code-required' && kind !== 'wrong-code') return refused;
    if (secrets.code === null) return { ...refused, kind: 'code-required' };
    // A refusal for want of a token is no verdict on the code.
    const wantsToken = !mapped && blame(refused, config) === 'token';
    return wantsToken ? { kind: 'sign-in-required', said } : { ...refused, kind: 'wrong-code' };
  }
}
