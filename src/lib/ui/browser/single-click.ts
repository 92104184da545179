/** Whatever has taken the button's place gets no part of the same double click. */
function dropRepeat(event: MouseEvent): void {
  if (event.detail < 2) return removeEventListener('click', dropRepeat, true);
  event.preventDefault();
  event.stopPropagation();
}

/** For an action that must not happen twice, or to whatever takes a button's place under a double click. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail > 1) return;
    addEventListener('click', dropRepeat, true);
    act();
  };
}
