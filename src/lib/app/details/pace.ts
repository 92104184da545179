const fewest = 4;
/** Twice a browser's six connections to a host, so that none is idle while the page reads a reply. */
export const mostAtOnce = 12;
const slowMs = 1000;

/** How many details are asked for at once: more while the service answers quickly, and fewer when it does not. */
export class Pace {
  places = fewest;
  /** More than the fewest have been allowed, so a refusal may be the viewer's own doing. */
  hasHurried = false;
  #limit = mostAtOnce;

  noteAnswer(isRetrieved: boolean, tookMs: number): void {
    if (tookMs > slowMs) this.places = Math.max(fewest, this.places >> 1);
    else if (isRetrieved) this.places = Math.min(this.#limit, this.places + 2);
    this.hasHurried ||= this.places > fewest;
  }

  /** The service is overloaded or limiting requests, so it is not hurried again. */
  noteStrain = (): void => {
    this.places = this.#limit = fewest;
  };
}
