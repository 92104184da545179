// Tells a portal how tall the page is. When something above the reader's place changes its height, a
// browser scrolls to make up for that. It can't across a frame, so the portal is asked to.
import { frame } from './frame.svelte.ts';
import type { View } from './protocol.ts';

/** What is held still, and where it was: what the pointer rests on, or else the first thing in view. */
let anchor: { element: Element; top: number } | undefined;
/** Of two columns, the one that the reader last pointed at is held still. */
let column: number | undefined;

/** A fixed or sticky element moves with the view, so it can't mark the reader's place. */
const floats = (element: Element): boolean =>
  ['fixed', 'sticky'].includes(getComputedStyle(element).position);

export const isInFlow = (element: Element | null): boolean =>
  !element || (!floats(element) && isInFlow(element.parentElement));

function firstInView(parent: Element, viewTop: number): typeof anchor {
  const x = column ?? innerWidth / 2;
  const [first] = [...parent.children]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > viewTop && box.left <= x && x < box.right)
    .filter(({ element }) => !floats(element))
    .sort((a, b) => a.box.top - b.box.top);
  if (!first) return undefined;
  const { element, box } = first;
  return (box.top < viewTop && firstInView(element, viewTop)) || { element, top: box.top };
}

function chooseAnchor(): void {
  const top = frame.view?.top ?? 0;
  anchor = top > 0 ? firstInView(document.querySelector('main') ?? document.body, top) : undefined;
}

export function tellHeight({ keepsPlace = true } = {}): void {
  if (!frame.tell) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  const [box] = anchor?.element.getClientRects() ?? [];
  if (!box || !keepsPlace) anchor = undefined;
  const shift = anchor && box ? Math.round(box.top - anchor.top) : 0;
  if (anchor) anchor.top += shift;
  if (height !== frame.height || shift !== 0) frame.tell({ type: 'height', height, shift });
  frame.height = height;
}

export function takeView(view: View): void {
  tellHeight();
  frame.view = view;
  chooseAnchor();
}

export function watchHeight(): void {
  const onResize = (): void => {
    tellHeight();
    if (!anchor) chooseAnchor();
  };
  // Measuring may lay the page out again, which WebKit does not allow inside an observer.
  new ResizeObserver(() => setTimeout(onResize)).observe(document.body);
  // A click may open something above what was clicked, and the reader then wants to see that.
  addEventListener('pointerdown', ({ clientX }) => {
    column = clientX;
    chooseAnchor();
  });
  addEventListener('pointermove', ({ target, buttons }) => {
    if (!anchor || buttons || !(target instanceof Element) || target === anchor.element) return;
    tellHeight();
    if (isInFlow(target)) anchor = { element: target, top: target.getBoundingClientRect().top };
  });
}
