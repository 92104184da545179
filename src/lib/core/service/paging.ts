import type { Paging } from '../model/reply.ts';

/** A proxy must pass these on, and a service on another origin must expose them. */
export const pagingHeaders = ['x-total-count', 'x-total', 'content-range', 'link'];

export function pagingOf(headers: Headers): Paging | undefined {
  const [count, total, range, link] = pagingHeaders.map((name) => headers.get(name));
  const stated = count ?? total ?? /^(?!bytes).*\/(.*)/i.exec(range ?? '')?.[1] ?? '';
  const paging = {
    total: /^\d{1,15}$/.test(stated) ? Number(stated) : null,
    more: /;\s*rel="?next\b/i.test(link ?? ''),
  };
  return paging.total !== null || paging.more ? paging : undefined;
}
