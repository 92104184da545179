/** Swallows the rest of a double click, and removes itself at the next single click. */
function swallowRepeatClick(event: MouseEvent): void {
  if (event.detail < 2) return removeEventListener('click', swallowRepeatClick, true);
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A click handler that acts once on a double click. The second click is swallowed wherever it lands, since the
 * action may have put another button under the pointer.
 */
export function singleClick(action: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail > 1) return;
    addEventListener('click', swallowRepeatClick, true);
    action();
  };
}
