import { frame } from '$lib/app/frame/frame.svelte.ts';

/** What screen readers are told next. The root layout holds the live region. */
export const announcement = $state({ text: '' });

export function announce(text: string): void {
  // A live region stays silent when its text does not change.
  announcement.text = text === announcement.text ? `${text}\u00a0` : text;
}

/** A frame takes focus only once the reader is in it, never from the portal around it. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (!frame.framed || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Catches focus that fell to the body because the element that held it is gone. */
export function catchFocus(element: HTMLElement | null | undefined): void {
  const isAdrift = document.activeElement === document.body;
  // eslint-disable-next-line tscompat/tscompat -- without it, the reader is taken to have acted
  if (isAdrift && navigator.userActivation?.hasBeenActive !== false) focusOn(element);
}

/** Enter, unless it only confirms what an input method is composing. Safari tells by the key code. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;
}
