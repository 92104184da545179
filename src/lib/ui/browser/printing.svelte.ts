import { flushSync } from 'svelte';

/** True while the browser lays a page out for paper, so that nothing stays folded or out of the window. */
export const printing = $state({ now: false });

export function setPrinting(now: boolean): void {
  // The whole report is in the page, and is printed in its place.
  if (now && document.getElementById('paper')) return;
  flushSync(() => (printing.now = now));
}
