// The part of the page that the reader can see. It is the window, unless a portal shows the frame at its
// full height: the portal then says which part is in view, and does the scrolling.
import { untrack } from 'svelte';
import { frame } from './frame.svelte.ts';
import { sendHeight } from './height.ts';
import type { View } from './protocol.ts';

/** Untracked, because an effect that scrolls must not run again when the view moves. */
const portalsView = (): View | undefined => untrack(() => frame.view);

/** The visible part of the page, in the coordinates of `getBoundingClientRect`. */
export const viewNow = (): View =>
  portalsView() ?? { top: 0, bottom: innerHeight, room: innerHeight };

/** How much of the page is above the view. */
export const scrolledPast = (): number => Math.max(0, portalsView()?.top ?? scrollY);

/** How far an element is below the top of the view. */
export const offsetOf = (element: Element): number =>
  element.getBoundingClientRect().top - viewNow().top;

const pixels = (length: string): number => parseFloat(length) || 0;

function askPortalToReveal(top: number, bottom: number): void {
  untrack(() => sendHeight({ keepsPlace: false }));
  frame.send?.({ type: 'reveal', top, bottom });
}

/** Scrolls until an element is this far below the top of the view. */
export function placeAt(element: Element, offset: number): void {
  const top = element.getBoundingClientRect().top - offset;
  if (portalsView()) askPortalToReveal(top, top + viewNow().room);
  else if (frame.sized) element.scrollIntoView({ block: 'center' });
  else scrollBy(0, top);
}

/**
 * Use this instead of `scrollIntoView`, which in a cross-site frame may not scroll the portal, and knows nothing of
 * the portal's sticky header.
 */
export function reveal(element: Element, block: 'start' | 'nearest' = 'nearest'): void {
  if (!portalsView()) return element.scrollIntoView({ block });
  const { top, bottom } = element.getBoundingClientRect();
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(element);
  const { scrollPaddingBottom } = document.documentElement.style;
  const above = pixels(scrollMarginTop);
  if (block === 'start') placeAt(element, above);
  else
    askPortalToReveal(
      top - above,
      bottom + pixels(scrollMarginBottom) + pixels(scrollPaddingBottom),
    );
}
