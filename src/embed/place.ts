import type { Place } from '../lib/app/frame/protocol.ts';

export const placeNames = ['share', 'finding', 'chain', 'severity', 'q'] as const;

/** The attributes that name a place. The portal writes them to ask for one, and the frame's answer is written back. */
export class PlaceAttributes {
  /** A change that is being written back is no wish of the portal's. */
  isReflecting = false;
  /** Those whose value comes from the reader's own moves. */
  readonly #readers = new Set<string>();
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  read(): Place {
    const id = (name: string): string | null => this.#host.getAttribute(name)?.trim() || null;
    const q = this.#host.getAttribute('q') || null;
    const [share, finding, chain] = [id('share'), id('finding'), id('chain')];
    return { share, finding, chain, severity: id('severity'), q };
  }

  /** The portal has written this one, if only with the value that it had. */
  claim(name: string): void {
    this.#readers.delete(name);
  }

  /** The reader's finding and filter belong to one share, and a finding would hide a chain that is asked for. */
  makeWayFor(changed: Set<string>): void {
    const asksForChain = changed.has('chain') && this.read().chain;
    for (const name of [...this.#readers])
      if (changed.has('share') || (asksForChain && name === 'finding')) this.#write(name, null);
  }

  reflect(place: Place): void {
    const old = this.read();
    // A finding or a filter may be set ahead of its share, and a chain may wait behind a finding.
    if (!old.share && !place.share) return;
    const isChainHidden = old.finding && old.finding === place.finding;
    for (const name of placeNames)
      if (old[name] !== place[name] && !(name === 'chain' && isChainHidden)) {
        this.#write(name, place[name]);
        this.#readers.add(name);
      }
  }

  #write(name: string, value: string | null): void {
    this.isReflecting = true;
    if (value === null) this.#host.removeAttribute(name);
    else this.#host.setAttribute(name, value);
    this.isReflecting = false;
  }
}
