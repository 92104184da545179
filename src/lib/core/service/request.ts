import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { fail, succeed, type Result } from '../problems/failure.ts';
import { limits } from '../problems/limits.ts';
import { optionsFor, type Call } from './operations.ts';

export type Send = (url: string, options: RequestInit) => Promise<Response>;

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export interface RequestOptions {
  token?: string | null;
  signal?: AbortSignal;
  send?: Send;
  /** The longest silence, in milliseconds. */
  timeoutMs?: number;
  maxBytes?: number;
}

/** A reply earns a millisecond for this many bytes, so a large one may be slow but a trickle ends. */
export const minRate = 5;

/** The viewer's own proxy sets this when it refuses a reply for its declared size. */
export const tooLargeHeader = 'vulshare-too-large';

/** The web's own rule: a byte-order mark, then the declared charset if it is a known one, then UTF-8. */
function textOf(parts: Uint8Array[], length: number, headers: Headers): string {
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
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
    const parts: Uint8Array[] = [];
    let bytes = 0;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      bytes += part.value.length;
      if (bytes > maxBytes) return tooLarge;
      parts.push(part.value);
      clearTimeout(timer);
      const earned = started + timeoutMs + bytes / minRate - Date.now();
      timer = setTimeout(stop, Math.min(timeoutMs, earned));
    }
    return succeed({ status, headers, text: textOf(parts, bytes, headers) });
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
