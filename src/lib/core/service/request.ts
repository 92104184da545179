import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { fail, succeed, type Result } from '../problems/failure.ts';
import { limits } from '../problems/limits.ts';
import { optionsFor, type Call } from './operations.ts';

export type Send = (url: string, options: RequestInit) => Promise<Response>;

/** An HTTP response with its body read, before anything is made of it. */
export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export interface RequestOptions {
  token?: string | null;
  signal?: AbortSignal;
  send?: Send;
  /** How long the service may send nothing, in milliseconds. */
  timeoutMs?: number;
  maxBytes?: number;
}

/**
 * The slowest rate at which a response may arrive. Its deadline is `timeoutMs` plus a second for every 5 kB received,
 * so a large response may take long, but an endless trickle times out.
 */
export const minRate = 5;

/** The viewer's own proxy sets this when it refuses a reply for its declared size. */
export const tooLargeHeader = 'vulshare-too-large';

/** Decodes as a browser does: by the byte-order mark, then a known declared charset, then UTF-8. It never guesses. */
function textOf(pieces: Uint8Array[], length: number, headers: Headers): string {
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  const charset = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1] ?? '';
  return legacyHookDecode(bytes, normalizeEncoding(charset) ?? 'utf-8');
}

/** The one function that talks to the service. It never throws. */
export async function request(call: Call, options: RequestOptions = {}): Promise<Result<Answer>> {
  const { token = null, signal, send = fetch, timeoutMs = 20_000 } = options;
  const { maxBytes = limits.replyBytes } = options;
  if (signal?.aborted) return fail({ kind: 'cancelled' });
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  signal?.addEventListener('abort', stop);
  const started = Date.now();
  let timer = setTimeout(stop, timeoutMs);
  let response: Response | undefined;
  try {
    response = await send(call.url, { ...optionsFor(call, token), signal: controller.signal });
    const { status, headers } = response;
    if (response.type === 'opaqueredirect' || (status >= 300 && status < 400))
      return fail({ kind: 'unreadable', cause: 'redirect' });
    const tooLarge = fail({ kind: 'too-large', limit: 'replyBytes' });
    if (Number(headers.get('content-length')) > maxBytes || headers.has(tooLargeHeader))
      return tooLarge;

    const reader = response.body?.getReader();
    const pieces: Uint8Array[] = [];
    let bytes = 0;
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      bytes += piece.value.length;
      if (bytes > maxBytes) return tooLarge;
      pieces.push(piece.value);
      clearTimeout(timer);
      const untilDeadline = started + timeoutMs + bytes / minRate - Date.now();
      timer = setTimeout(stop, Math.min(timeoutMs, untilDeadline));
    }
    return succeed({ status, headers, text: textOf(pieces, bytes, headers) });
  } catch {
    if (signal?.aborted) return fail({ kind: 'cancelled' });
    if (controller.signal.aborted) return fail({ kind: 'timeout' });
    if (globalThis.navigator?.onLine === false) return fail({ kind: 'offline' });
    return fail(response ? { kind: 'unreadable', cause: 'cut-off' } : { kind: 'unreachable' });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
