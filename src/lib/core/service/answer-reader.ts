import type { Config } from '../config/settings.ts';
import { isFinding } from '../decode/finding/is-finding.ts';
import { removeEchoes } from '../decode/reply/echo.ts';
import { unwrap } from '../decode/reply/envelope.ts';
import { withoutSecrets, type Secrets } from '../decode/reply/secrets.ts';
import { isSparse, readSignals, type Signals } from '../decode/reply/signals.ts';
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
import { subjectOfRefusal, meaningOf, type Evidence } from './refusal.ts';
import type { Answer } from './request.ts';

export interface OpenedShare {
  share: Share;
  reply: Reply;
}

/** What a text that failed to parse as JSON seems to be. */
function flawOf(text: string): Unreadable {
  const first = /\S/.exec(text)?.[0];
  if (!first) return 'empty';
  if (first === '<') return 'html';
  return '{['.includes(first) && !/[}\]]$/.test(text.trimEnd()) ? 'cut-off' : 'not-json';
}

interface Content {
  /** The parsed JSON, a plain text as a string, or else null. */
  body: Json;
  form: Evidence['form'];
  /** Why the body can't be read as a record. */
  fault: Unreadable | 'depth' | null;
}

function contentOf({ text, headers }: Answer, target: Target): Content {
  const parsed = parseJson(text);
  if ('value' in parsed) return { body: parsed.value, form: 'json', fault: null };
  const flaw = flawOf(text);
  const fault = parsed.fault === 'depth' ? 'depth' : flaw;
  if (flaw !== 'not-json') return { body: null, form: flaw === 'html' ? 'page' : 'text', fault };
  // A chain may come as a markdown document.
  const isMarkdown = target.kind === 'chain' && /markdown/.test(headers.get('content-type') ?? '');
  return { body: text, form: 'text', fault: isMarkdown ? null : fault };
}

/** Epoch milliseconds from `Retry-After`, which is a number of seconds or a date. */
function retryTime(headers: Headers): number | null {
  const value = headers.get('retry-after')?.trim() ?? '';
  if (/^\d{1,9}$/.test(value)) return Date.now() + Number(value) * 1000;
  // The date is on the service's clock, which may not be the reader's.
  const wait = Date.parse(value) - (Date.parse(headers.get('date') ?? '') || Date.now());
  return Number.isNaN(wait) ? null : Date.now() + wait;
}

/**
 * Decides what an HTTP response is: a record, a refusal, or something unreadable.
 *
 * A response is a refusal if its status is 400 or more, if it says `"success": false`, or if `errorCodes` lists its
 * code. So is one that has no record, but has an error code, a flag such as `needExtractionCode`, or a refusal's
 * words. `meaningOf` then says which kind of refusal it is.
 */
export class AnswerReader {
  readonly #reply: Reply;
  readonly #signals: Signals;
  readonly #form: Evidence['form'];
  /** What the operator's `errorCodes` says that the response means. */
  readonly #mapped: Refusal | undefined;
  /** The response is a refusal, whatever record its body may carry. */
  readonly #isRefusal: boolean;
  readonly #parseFailure: Failure | null;

  constructor(
    private readonly answer: Answer,
    private readonly target: Target,
    private readonly config: Config,
    private readonly secrets: Secrets,
  ) {
    const { status, text, headers } = answer;
    const { body, form, fault } = contentOf(answer, target);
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
    const hasErrorStatus = status >= 400;
    this.#signals = readSignals(body, { isRefused: hasErrorStatus, errorCodes });
    // An entry for a code in the body wins over one for the HTTP status.
    this.#mapped = this.#signals.mapped ?? (hasErrorStatus ? errorCodes[status] : undefined);
    this.#isRefusal = hasErrorStatus || this.#signals.failed || this.#mapped !== undefined;
    this.#form = form;
    if (fault === 'depth') this.#parseFailure = { kind: 'too-large', limit: 'depth' };
    else this.#parseFailure = fault === null ? null : this.#unreadable(fault);
  }

  share(): Result<OpenedShare> {
    if (this.#isRefusal) return fail(this.#refusal());
    if (this.#parseFailure) return fail(this.#parseFailure);
    const reply = this.#reply;
    const share = decodeShare(reply.body, this.config, reply);
    const { rows, chains, title, doubts, total } = share;
    if (rows.length > limits.findings) return fail({ kind: 'too-large', limit: 'findings' });
    // 202 Accepted and 206 Partial Content say that there is more to come, so an empty list proves nothing.
    if (rows.length + chains.length === 0 && [202, 206].includes(this.answer.status))
      return fail(this.#refusal(title));
    const { needsCode, doubtful, codes } = this.#signals;
    const sentCode = this.secrets.code !== null;
    // A locked share may give away its findings' ids, but a list of bare ids doesn't show that it is open.
    const locked = needsCode && !sentCode && rows.every((row) => row.detailLevel === 'id');
    if (!locked && (share.listed || chains.length > 0)) return succeed({ share, reply });

    // There is no list to believe, so this is a refusal or a share in doubt. A protected share may keep its flag after
    // it has accepted the code, so the flag alone doesn't show that the code was wrong.
    const mayBeOpen = sentCode && doubts.length > 0 && !total;
    const refusal = this.#refusal(title, needsCode && !mayBeOpen);
    const isError = codes.length > 0 || (doubtful && doubts.length === 0);
    if (refusal.kind !== 'service-error' || isError) return fail(refusal);
    const isShare = doubts.length > 0 || (title ?? share.project ?? total) !== null;
    if (isShare) return succeed({ share, reply });
    return fail(this.#unreadable('unknown-shape'));
  }

  finding(vulId?: string): Result<Reply> {
    return this.record((body) => isFinding(unwrap(body), this.config, vulId));
  }

  /** Reads the response for a finding or a chain. `isUnderstood` says whether a body holds one. */
  record(isUnderstood: (body: Json) => boolean): Result<Reply> {
    if (this.#isRefusal) return fail(this.#refusal());
    if (this.#parseFailure) return fail(this.#parseFailure);
    const { needsCode, expired, doubtful } = this.#signals;
    const { body } = this.#reply;
    // A refusal may name the finding that it refuses, but says little else.
    const isStub = (needsCode || expired || doubtful) && isSparse(body);
    if (!isStub && isUnderstood(body)) return succeed(this.#reply);
    const refusal = this.#refusal();
    const isError = doubtful || refusal.kind !== 'service-error';
    return fail(isError ? refusal : this.#unreadable('unknown-shape'));
  }

  /** The start of the response's text, safe to show beside a failure. */
  #excerpt(): string {
    return withoutSecrets(this.#reply.text.slice(0, 100_000), this.secrets);
  }

  #unreadable(cause: Unreadable): Failure {
    return { kind: 'unreadable', cause, text: this.#excerpt() };
  }

  #refusal(title: string | null = null, needsCode = this.#signals.needsCode): Failure {
    const { status, headers } = this.answer;
    const { target, config, secrets } = this;
    const form = this.#form;
    const mapped = this.#mapped;
    const signals = { ...this.#signals, needsCode };
    const clean = (words: string | null | undefined): string | null =>
      words ? withoutSecrets(words, secrets).slice(0, 1000) : null;
    const said = { status, code: clean(signals.codes[0]), message: clean(signals.message) };
    const limited: Failure = { kind: 'rate-limited', said, retryAt: retryTime(headers) };
    if (status === 429 && !mapped) return limited;

    const meaning = meaningOf({ status, form, signals, mapped, target });
    const { kind } = meaning;
    if (kind === 'rate-limited') return limited;
    const refused: Refused = { ...meaning, kind, said, title };
    if (form === 'page') refused.page = this.#excerpt();
    if (kind !== 'code-required' && kind !== 'wrong-code') return refused;
    // A service may use one error for a missing code and a wrong one. Whether a code was sent tells them apart.
    if (secrets.code === null) return { ...refused, kind: 'code-required' };
    // A refusal for lack of a token doesn't show that the code is wrong.
    const wantsToken = !mapped && subjectOfRefusal(refused, config) === 'token';
    return wantsToken ? { kind: 'sign-in-required', said } : { ...refused, kind: 'wrong-code' };
  }
}
