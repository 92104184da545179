import { goto } from '$app/navigation';
import { page } from '$app/state';
import { forPasting, queryOf } from '../access/address.ts';
import { pathOf, type Target } from '../service/operations.ts';
import type { Kind } from './records.svelte.ts';

export type Options = Record<string, string | string[] | null>;

function queryWith(options: Options): string {
  const query = queryOf(page.url.hash);
  for (const [name, value] of Object.entries(options))
    if (value?.length) query.set(name, `${value}`);
    else query.delete(name);
  const text = `${query}`.replaceAll('%2C', ',');
  return text && `?${text}`;
}

/** A place in the share being read. It keeps the filter, so that previous and next follow it. */
export function addressOf(kind?: Kind, vulId = '', options: Options = {}): string {
  const { source = 'share', shareId = '' } = page.params;
  const target: Target = kind ? { kind, shareId, vulId } : { kind: 'share', shareId };
  return `#/${source}/${pathOf(target)}${queryWith({ step: null, ...options })}`;
}

/** Changes options in the address, with no new history entry. */
export function setOptions(options: Options): Promise<void> {
  const address = (page.url.hash.split('?')[0] || '#/') + queryWith(options);
  return goto(address, { replaceState: true, keepFocus: true, noScroll: true });
}

/** A whole address to pass on: the place alone, with no filter and never a code. */
export function linkTo(kind: Kind, vulId: string): string {
  return (
    location.origin + location.pathname + forPasting(addressOf(kind, vulId).replace(/\?.*/, ''))
  );
}
