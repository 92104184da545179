// One request to the service. `fetch` would take a compressed reply that was cut short for a whole one.
import { request as plainRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { request as secureRequest } from 'node:https';
import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';

const unpackers = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** It follows no redirect, which would hand the code to whoever that names. */
export function askService(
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

/** A reply's body with its compression undone. Reading it throws if it ends too soon. */
export async function* unpacked(reply: IncomingMessage): AsyncGenerator<Buffer> {
  const unpacker = unpackers.get(reply.headers['content-encoding']?.toLowerCase());
  try {
    // The reader of the last stream hears of any error.
    yield* unpacker ? pipeline(reply, unpacker(), () => undefined) : reply;
  } catch (error) {
    // A refusal may name an encoding, and have no body at all.
    if (reply.readableDidRead || !reply.complete) throw error;
  }
}
