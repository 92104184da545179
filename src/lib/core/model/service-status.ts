export type State = 'open' | 'fixed' | 'false-positive' | 'accepted' | 'closed';

/** A finding's status according to the service. The reader's own verdict is a `Mark`. */
export interface ServiceStatus {
  word: string;
  /** Null for an unrecognised word, which leaves the finding open. */
  state: State | null;
}

export function isClosed(status: ServiceStatus | null | undefined): boolean {
  return (status?.state ?? 'open') !== 'open';
}
