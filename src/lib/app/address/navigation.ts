// The address that this tab shows now, and addresses that follow from it.
import { goto } from '$app/navigation';
import { page } from '$app/state';
import {
  forPasting,
  hashOf,
  queryOf,
  routeOf,
  withOptions,
  type Options,
  type Route,
} from '$lib/core/address/address.ts';

export const currentRoute = (): Route | null => routeOf(page.url.hash);
export const currentQuery = (): URLSearchParams => queryOf(page.url.hash);

/** The id of the finding or the chain that is open. */
export function openRecordId(): string {
  const route = currentRoute();
  return route && 'vulId' in route ? route.vulId : '';
}

function hashInShare(kind: Route['kind'], vulId: string): string {
  const { shareId = '', saved } = currentRoute() ?? {};
  return hashOf({ kind, shareId, vulId, saved });
}

/** A page of the share being read. It keeps the filter, so that previous and next follow it. */
export function addressOf(kind: Route['kind'] = 'share', vulId = ''): string {
  const hash = hashInShare(kind, vulId);
  return kind === 'compare' ? hash : withOptions(hash, { step: null, fixed: null }, page.url.hash);
}

/** A whole address to pass on: the page alone, with no filter and never a code. */
export function linkTo(kind: Route['kind'], vulId: string): string {
  return location.origin + location.pathname + forPasting(hashInShare(kind, vulId));
}

/** Changes options in the address, with no new history entry. */
export function setOptions(changes: Options): Promise<void> {
  const settings = { replaceState: true, keepFocus: true, noScroll: true };
  return goto(withOptions(page.url.hash, changes), settings);
}
