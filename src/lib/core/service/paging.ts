import type { Paging } from '../model/reply.ts';

/**
 * Headers that can show a list to be partial. A proxy must pass them on, and a service on another origin must name
 * them in `Access-Control-Expose-Headers`.
 */
export const pagingHeaders = ['x-total-count', 'x-total', 'content-range', 'link'];

export function pagingOf(headers: Headers): Paging | undefined {
  const [count, total, range, link] = pagingHeaders.map((name) => headers.get(name));
  // `Content-Range: items 0-24/275` ends in the total. A range of bytes says nothing about the list.
  const stated = count ?? total ?? /^(?!bytes).*\/(.*)/i.exec(range ?? '')?.[1] ?? '';
  const paging = {
    total: /^\d{1,15}$/.test(stated) ? Number(stated) : null,
    more: /;\s*rel="?next\b/i.test(link ?? ''),
  };
  return paging.total !== null || paging.more ? paging : undefined;
}
