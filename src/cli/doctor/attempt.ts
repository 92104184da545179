import type { Config } from '../../lib/core/config/settings.ts';
import { removeEchoes } from '../../lib/core/decode/reply/echo.ts';
import { parseJson } from '../../lib/core/json/parse.ts';
import { serviceMessageOf, type Failure, type Result } from '../../lib/core/problems/failure.ts';
import type { Json } from '../../lib/core/json/json.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { createClient, type Access, type Source } from '../../lib/core/service/client.ts';

/** The outcome of one request that `doctor` made. */
export interface Attempt<T> {
  result: Result<T>;
  /** The reply's JSON, even when the client did not understand it. Undefined if the reply was not JSON. */
  body: Json | undefined;
}

/** Runs one operation through the client that the browser uses, and captures the body of the last response. */
export async function attemptOperation<T>(
  config: Config,
  shareId: string,
  access: Access,
  operation: (source: Source, access: Access) => Promise<Result<T>>,
): Promise<Attempt<T>> {
  const received: Uint8Array[] = [];
  const send = async (url: string, options: RequestInit): Promise<Response> => {
    const response = await fetch(url, options);
    // The client may retry, and only the last response counts.
    received.length = 0;
    const copy = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, controller) {
        received.push(bytes);
        controller.enqueue(bytes);
      },
    });
    return response.body ? new Response(response.body.pipeThrough(copy), response) : response;
  };
  const result = await operation(createClient(config, shareId, { send, backOff: [400] }), access);
  const parsed = parseJson(Buffer.concat(received).toString());
  const body = 'value' in parsed ? parsed.value : undefined;
  removeEchoes(
    body ?? null,
    { code: access.code, token: null },
    { kind: 'share', shareId },
    config,
  );
  return { result, body };
}

export function attemptShare(
  config: Config,
  shareId: string,
  access: Access = { code: null },
): Promise<Attempt<OpenedShare>> {
  return attemptOperation(config, shareId, access, (source) => source.share(access));
}

/** The service returned a record, whether or not the viewer understands it. */
export function gotRecord({ result }: Attempt<unknown>): boolean {
  return (
    result.ok || (result.failure.kind === 'unreadable' && result.failure.cause === 'unknown-shape')
  );
}

/** The viewer understood the share's list of findings, or found chains in it. */
export function isRead({ result }: Attempt<OpenedShare>): boolean {
  return result.ok && (result.value.share.listed || result.value.share.chains.length > 0);
}

/** The list is empty, but the reply hints at a reason other than "no findings", such as `isPublic: false`. */
export function isInDoubt({ result }: Attempt<OpenedShare>): boolean {
  return result.ok && result.value.share.doubts.length > 0;
}

/** Equal for two attempts that ended the same way, even if the service worded its messages differently. */
export function outcomeSignature({ result }: Attempt<unknown>): string {
  if (result.ok) return 'ok';
  const { failure } = result;
  const said = serviceMessageOf(failure);
  return JSON.stringify([
    failure.kind,
    said?.status,
    said?.code,
    'cause' in failure && failure.cause,
  ]);
}

/** The attempt failed in one of these ways. */
export function failedWith({ result }: Attempt<unknown>, kinds: Failure['kind'][]): boolean {
  return !result.ok && kinds.includes(result.failure.kind);
}
