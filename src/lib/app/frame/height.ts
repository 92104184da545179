// Reports the page's height to the portal, and does scroll anchoring. When something above the view changes height, a
// browser scrolls to make up for it. It can't do that across a frame, so the portal is asked to.
import { frame } from './frame.svelte.ts';
import type { View } from './protocol.ts';

/** The element that must not move on screen, and its last position: the one under the pointer, or the first in view. */
let anchor: { element: Element; top: number } | undefined;
/** The x position of the reader's last click. In a page of two columns, the anchor is chosen from that column. */
let columnX: number | undefined;

/** A fixed or sticky element moves with the view, so it can't mark the reader's place. */
const floats = (element: Element): boolean =>
  ['fixed', 'sticky'].includes(getComputedStyle(element).position);

export const isInFlow = (element: Element | null): boolean =>
  !element || (!floats(element) && isInFlow(element.parentElement));

function firstInView(parent: Element, viewTop: number): typeof anchor {
  const x = columnX ?? innerWidth / 2;
  const [first] = [...parent.children]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > viewTop && box.left <= x && x < box.right)
    .filter(({ element }) => !floats(element))
    .sort((a, b) => a.box.top - b.box.top);
  if (!first) return undefined;
  const { element, box } = first;
  // An element that begins above the view may grow there, so a descendant makes a better anchor.
  const descendant = box.top < viewTop ? firstInView(element, viewTop) : undefined;
  return descendant ?? { element, top: box.top };
}

function chooseAnchor(): void {
  const top = frame.view?.top ?? 0;
  anchor = top > 0 ? firstInView(document.querySelector('main') ?? document.body, top) : undefined;
}

/** Sends the height, and as `shift` how far the anchor has moved, if either has changed. */
export function sendHeight({ keepsPlace = true } = {}): void {
  if (!frame.send) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  const [box] = anchor?.element.getClientRects() ?? [];
  if (!box || !keepsPlace) anchor = undefined;
  const shift = anchor && box ? Math.round(box.top - anchor.top) : 0;
  if (anchor) anchor.top += shift;
  if (height !== frame.height || shift !== 0) frame.send({ type: 'height', height, shift });
  frame.height = height;
}

export function setView(view: View): void {
  sendHeight();
  frame.view = view;
  chooseAnchor();
}

export function watchHeight(): void {
  const onResize = (): void => {
    sendHeight();
    if (!anchor) chooseAnchor();
  };
  // Measuring may lay the page out again, which WebKit does not allow inside an observer.
  new ResizeObserver(() => setTimeout(onResize)).observe(document.body);
  // A click may open something above the clicked element, which the reader wants to see. So the anchor goes back to
  // the first element in view.
  addEventListener('pointerdown', ({ clientX }) => {
    columnX = clientX;
    chooseAnchor();
  });
  addEventListener('pointermove', ({ target, buttons }) => {
    if (!anchor || buttons || !(target instanceof Element) || target === anchor.element) return;
    sendHeight();
    if (isInFlow(target)) anchor = { element: target, top: target.getBoundingClientRect().top };
  });
}
