import type { Config } from '../../lib/core/config/settings.ts';
import { removeEchoes } from '../../lib/core/decode/reply/echo.ts';
import { parseJson } from '../../lib/core/json/parse.ts';
import { serviceMessageOf, type Result } from '../../lib/core/problems/failure.ts';
import type { Json } from '../../lib/core/json/json.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { createClient, type Access, type Source } from '../../lib/core/service/client.ts';

export interface Tried<T> {
  result: Result<T>;
  /** The reply, also when the client could not read it. */
  body: Json | undefined;
}

/** One operation of the browser's own client, with a look at what came back. */
export async function trial<T>(
  config: Config,
  shareId: string,
  access: Access,
  operation: (source: Source, access: Access) => Promise<Result<T>>,
): Promise<Tried<T>> {
  const parts: Uint8Array[] = [];
  const send = async (url: string, options: RequestInit): Promise<Response> => {
    const response = await fetch(url, options);
    parts.length = 0;
    const copy = new TransformStream<Uint8Array, Uint8Array>({
      transform(part, controller) {
        parts.push(part);
        controller.enqueue(part);
      },
    });
    return response.body ? new Response(response.body.pipeThrough(copy), response) : response;
  };
  const result = await operation(createClient(config, shareId, { send, backOff: [400] }), access);
  const parsed = parseJson(Buffer.concat(parts).toString());
  const body = 'value' in parsed ? parsed.value : undefined;
  removeEchoes(
    body ?? null,
    { code: access.code, token: null },
    { kind: 'share', shareId },
    config,
  );
  return { result, body };
}

export function tryShare(
  config: Config,
  shareId: string,
  access: Access = { code: null },
): Promise<Tried<OpenedShare>> {
  return trial(config, shareId, access, (source) => source.share(access));
}

/** The service handed over a record, whether or not the viewer understands it. */
export function isAccepted({ result }: Tried<unknown>): boolean {
  return (
    result.ok || (result.failure.kind === 'unreadable' && result.failure.cause === 'unknown-shape')
  );
}

export function isRead({ result }: Tried<OpenedShare>): boolean {
  return result.ok && (result.value.share.listed || result.value.share.chains.length > 0);
}

/** The list is empty, and the reply casts doubt on that. */
export function isInDoubt({ result }: Tried<OpenedShare>): boolean {
  return result.ok && result.value.share.doubts.length > 0;
}

/** The same for two answers of one kind, whatever their words. */
export function signature({ result }: Tried<unknown>): string {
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
