// Reads the tab's current address reactively, and builds addresses relative to it.
import { goto } from '$app/navigation';
import { page } from '$app/state';
import {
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

/** The hash of a page of the open share. It keeps the filter, so that Previous and Next follow that filter. */
export function addressOf(kind: Route['kind'] = 'share', vulId = ''): string {
  const { shareId = '', saved } = currentRoute() ?? {};
  const hash = hashOf({ kind, shareId, vulId, saved });
  return kind === 'compare' ? hash : withOptions(hash, { step: null, fixed: null }, page.url.hash);
}

/** Changes options in the address, with no new history entry. */
export function setOptions(changes: Options): Promise<void> {
  const settings = { replaceState: true, keepFocus: true, noScroll: true };
  return goto(withOptions(page.url.hash, changes), settings);
}
