// Carries out a portal's `show` messages. The frame's address stays the source of truth: the portal only asks for a
// page, and is then told where the frame is.
import { goto } from '$app/navigation';
import { withOptions, withoutQuery } from '$lib/core/address/address.ts';
import { frame } from './frame.svelte.ts';
import { hashFor, type Show } from './protocol.ts';

function hashAfter({ severity, q, ...destination }: Show): string {
  const hash = hashFor(destination);
  // On the same page, the reader's sort and grouping are preserved, and so is a filter that the message leaves out.
  const from = withoutQuery(location.hash) === hash ? location.hash : hash;
  const options = {
    ...(severity !== undefined && { severity }),
    ...(q !== undefined && { q }),
    view: frame.isTile ? 'summary' : null,
  };
  return withOptions(hash, options, from);
}

class PortalNavigation {
  /** The `serial` of the last `show` that has been carried out. */
  serial = $state(0);
  /** True during the handshake, when `show` also writes the address that the router will start from. */
  isStarting = true;
  /** Releases the queue, since `goto` does not work until the router has started. */
  noteRouterReady = (): void => undefined;
  #queue = new Promise<void>((resolve) => (this.noteRouterReady = resolve));

  /** Navigations run in order, so that the last wins. None adds to the portal's history, or takes its focus. */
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

export const portalNavigation = new PortalNavigation();
