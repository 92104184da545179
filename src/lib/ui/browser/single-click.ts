/** For an action that must not happen twice, or to whatever takes a button's place under a double click. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && act());
}
