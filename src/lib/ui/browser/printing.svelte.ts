import { flushSync } from 'svelte';

/** `now` is true while the browser lays the page out for print. Components then render what is folded or off screen. */
export const printing = $state({ now: false });

export function setPrinting(now: boolean): void {
  // An export has put its own document in #paper, which is printed instead of the page (see print-report.ts).
  if (now && document.getElementById('paper')) return;
  flushSync(() => (printing.now = now));
}
