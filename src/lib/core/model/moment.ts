export interface Moment {
  given: string;
  /** Epoch milliseconds, or null when the text names no zone and so no instant. */
  at: number | null;
}
