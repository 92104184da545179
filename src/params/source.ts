/** A share is read from the service, or from a saved copy. */
export function match(param: string): boolean {
  return param === 'share' || param === 'saved';
}
