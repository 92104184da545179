// Helpers for screen readers and keyboards: announcements, focus and the Enter key.
import { frame } from '$lib/app/frame/frame.svelte.ts';

/** What screen readers are told next. The root layout holds the live region. */
export const announcement = $state({ text: '' });

export function announce(text: string): void {
  // A live region stays silent when its text does not change.
  announcement.text = text === announcement.text ? `${text}\u00a0` : text;
}

/** Focuses without scrolling. In a frame it acts only if the focus is already there, so the portal never loses it. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (!frame.framed || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Focuses `element` if the focus has fallen to the body, as it does when the focused element is removed. */
export function recoverFocus(element: HTMLElement | null | undefined): void {
  const isFocusLost = document.activeElement === document.body;
  // The body also has the focus on a page that the reader has not touched yet, and should then keep it.
  // eslint-disable-next-line tscompat/tscompat -- where the API is missing, the reader is assumed to have acted
  const hasReaderActed = navigator.userActivation?.hasBeenActive !== false;
  if (isFocusLost && hasReaderActed) focusOn(element);
}

/** The key code of a key that an input method handled. Safari reports it in place of `isComposing`. */
const inputMethodKeyCode = 229;

/** Whether the key is Enter, other than an Enter that only confirms what an input method is composing. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.isComposing && event.keyCode !== inputMethodKeyCode;
}
