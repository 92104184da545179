export type State = 'open' | 'fixed' | 'false-positive' | 'accepted' | 'closed';

/** Where the service says that a finding stands. The reader's own verdict is a `Mark`. */
export interface ServiceStatus {
  word: string;
  /** Null for a word that is not known, which closes nothing. */
  state: State | null;
}

export function isClosed(status: ServiceStatus | null | undefined): boolean {
  return (status?.state ?? 'open') !== 'open';
}
