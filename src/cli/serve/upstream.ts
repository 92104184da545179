// The proxy's request to the service. It avoids `fetch`, which treats a truncated compressed reply as complete.
import { request as plainRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { request as secureRequest } from 'node:https';
import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';

const decompressors = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** Redirects are not followed, since a redirect could hand the extraction code to another host. */
export function requestUpstream(
  url: string,
  { headers, ...options }: RequestOptions & { headers: Record<string, string> },
  body?: Buffer,
): Promise<IncomingMessage> {
  const request = url.startsWith('https:') ? secureRequest : plainRequest;
  return new Promise((resolve, reject) =>
    request(url, { ...options, headers: { ...headers, 'accept-encoding': 'gzip, br' } }, resolve)
      .on('error', reject)
      .end(body),
  );
}

/** Reading the body throws if the reply is truncated. */
export async function* decompressedBody(reply: IncomingMessage): AsyncGenerator<Buffer> {
  const decompressor = decompressors.get(reply.headers['content-encoding']?.toLowerCase());
  try {
    // `pipeline` passes any error on to its last stream, which is read here, so its callback has nothing to do.
    yield* decompressor ? pipeline(reply, decompressor(), () => undefined) : reply;
  } catch (error) {
    // An error response may declare an encoding and have no body. That fails to decompress, but is not truncated.
    if (reply.readableDidRead || !reply.complete) throw error;
  }
}
