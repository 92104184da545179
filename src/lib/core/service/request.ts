import { fail, succeed, type Result } from '../model/failure.ts';
import { limits } from '../model/limits.ts';
import { optionsFor, type Call } from './operations.ts';

export type Send = (url: string, options: RequestInit) => Promise<Response>;

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  notUtf8?: true;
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

function decoderFor(headers: Headers): TextDecoder {
  const charset = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1] ?? '';
  // Servers often declare Latin-1 by default while sending UTF-8, so only these are believed.
  const encoding = /^(gbk|gb2312|gb18030|big5|utf-16(le|be)?)$/i.test(charset) ? charset : 'utf-8';
  return new TextDecoder(encoding, { ignoreBOM: true });
}

/** A text may hold U+FFFD in its own right, so only a strict decoder can tell that bytes were lost. */
function isValid(strict: TextDecoder, bytes: Uint8Array): boolean {
  try {
    strict.decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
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
    const decoder = decoderFor(headers);
    const strict = new TextDecoder('utf-8', { fatal: true });
    let notUtf8 = false;
    let text = '';
    let bytes = 0;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      bytes += part.value.length;
      if (bytes > maxBytes) return tooLarge;
      text += decoder.decode(part.value, { stream: true });
      notUtf8 ||= decoder.encoding === 'utf-8' && !isValid(strict, part.value);
      clearTimeout(timer);
      const earned = started + timeoutMs + bytes / minRate - Date.now();
      timer = setTimeout(stop, Math.min(timeoutMs, earned));
    }
    return succeed({ status, headers, text: text + decoder.decode(), ...(notUtf8 && { notUtf8 }) });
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
