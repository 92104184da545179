import type { Place } from '../lib/app/frame/protocol.ts';

export const placeNames = ['share', 'finding', 'chain', 'severity', 'q'] as const;

/**
 * The attributes that name a page and a filter. The portal sets them to navigate, and the frame's place is reflected
 * back into them.
 */
export class PlaceAttributes {
  /** True while the element itself writes an attribute, which must not be taken for a request of the portal's. */
  isReflecting = false;
  /** The attributes whose value comes from the reader's own navigation. */
  readonly #setByReader = new Set<string>();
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

  /** The portal has set this attribute, even if to the value that it had. */
  claim(name: string): void {
    this.#setByReader.delete(name);
  }

  /**
   * Removes attributes that the reader set and that would defeat the portal's change: all of them for a new share,
   * and the finding for a new chain, which it would hide.
   */
  dropStale(changed: Set<string>): void {
    const asksForChain = changed.has('chain') && this.read().chain;
    for (const name of [...this.#setByReader])
      if (changed.has('share') || (asksForChain && name === 'finding')) this.#write(name, null);
  }

  reflect(place: Place): void {
    const old = this.read();
    // The portal may set a finding or a filter before it sets the share.
    if (!old.share && !place.share) return;
    // With both attributes the frame shows the finding, but the portal's `chain` must not be erased.
    const isChainHidden = old.finding && old.finding === place.finding;
    for (const name of placeNames)
      if (old[name] !== place[name] && !(name === 'chain' && isChainHidden)) {
        this.#write(name, place[name]);
        this.#setByReader.add(name);
      }
  }

  #write(name: string, value: string | null): void {
    this.isReflecting = true;
    if (value === null) this.#host.removeAttribute(name);
    else this.#host.setAttribute(name, value);
    this.isReflecting = false;
  }
}
