const minConcurrency = 4;
/** Twice a browser's six connections to a host, so that no connection is idle while the page parses a reply. */
export const maxConcurrency = 12;
const slowMs = 1000;

/** How many details are requested at once: more while the service responds quickly, and fewer when it does not. */
export class Concurrency {
  limit = minConcurrency;
  /** The limit has at some time been above the minimum, so a 429 may be the viewer's own doing. */
  wasRaised = false;
  #ceiling = maxConcurrency;

  noteResponse(isRetrieved: boolean, tookMs: number): void {
    if (tookMs > slowMs) this.limit = Math.max(minConcurrency, Math.floor(this.limit / 2));
    else if (isRetrieved) this.limit = Math.min(this.#ceiling, this.limit + 2);
    this.wasRaised ||= this.limit > minConcurrency;
  }

  /** The service is overloaded or is limiting requests, so the limit stays at the minimum from here on. */
  noteOverload = (): void => {
    this.limit = this.#ceiling = minConcurrency;
  };
}
