/** The first step of an address: `#/share/…` reads from the service, and `#/saved/…` from a saved copy. */
export function match(param: string): boolean {
  return param === 'share' || param === 'saved';
}
