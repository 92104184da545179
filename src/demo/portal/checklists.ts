// The sample portal's back end. It stores one checklist for each share, in memory, and all visitors share it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

const maxBytes = 1_000_000;

/** A real portal would also check who is asking. */
export function checklistStore(
  shareIds: string[],
): (shareId: string, request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const stored = new Map(shareIds.map((id) => [id, { body: 'null', revision: 0 }]));

  /** Returns the response's status. */
  async function put(shareId: string, request: IncomingMessage): Promise<number> {
    // Negated so that a missing Content-Length, which gives NaN, is refused too.
    if (!(Number(request.headers['content-length']) <= maxBytes)) return 413;
    const body = await text(request).catch(() => null);
    const revision = stored.get(shareId)?.revision ?? 0;
    if (body === null) return 400;
    // Another browser has stored the checklist since this browser last read it.
    if (request.headers['if-match'] !== `"${revision}"`) return 412;
    if (body !== stored.get(shareId)?.body) stored.set(shareId, { body, revision: revision + 1 });
    return 204;
  }

  return async (shareId, request, response) => {
    const checklist = stored.get(shareId);
    if (!checklist) return void response.writeHead(404).end();
    if (request.method === 'PUT') return void response.writeHead(await put(shareId, request)).end();
    response.writeHead(200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      ETag: `"${checklist.revision}"`,
    });
    response.end(checklist.body);
  };
}
