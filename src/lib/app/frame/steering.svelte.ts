// The place belongs to the frame's address. A portal asks for one, and is told where the frame is.
import { goto } from '$app/navigation';
import { withOptions, withoutQuery } from '$lib/core/address/address.ts';
import { frame } from './frame.svelte.ts';
import { hashFor, type Show } from './protocol.ts';

function hashAfter({ severity, q, ...destination }: Show): string {
  const hash = hashFor(destination);
  // The reader's order and grouping last as long as the page does. So does a filter that is not named.
  const from = withoutQuery(location.hash) === hash ? location.hash : hash;
  const options = {
    ...(severity !== undefined && { severity }),
    ...(q !== undefined && { q }),
    view: frame.isTile ? 'summary' : null,
  };
  return withOptions(hash, options, from);
}

class Steering {
  /** The `serial` of the last `show` that has been carried out. */
  serial = $state(0);
  /** Until the router is about to start, a wish goes into the address that it will start from. */
  isStarting = true;
  noteRouterReady = (): void => undefined;
  #queue = new Promise<void>((resolve) => (this.noteRouterReady = resolve));

  /** One at a time, so that the last wish wins. None adds to the portal's history, or takes its focus. */
  show(message: Show): void {
    if (this.isStarting) history.replaceState(null, '', hashAfter(message));
    this.#queue = this.#queue.then(async () => {
      const hash = hashAfter(message);
      const noScroll = withoutQuery(hash) === withoutQuery(location.hash);
      if (hash !== location.hash)
        await goto(hash, { replaceState: true, keepFocus: true, noScroll }).catch(() => undefined);
      this.serial = message.serial ?? 0;
    });
  }
}

export const steering = new Steering();
