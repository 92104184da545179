import { portalPrefix, type View } from '../lib/app/frame/protocol.ts';
import { frameStyle } from './look.ts';
import { ancestorsOf, Panes } from './panes.ts';

const sandbox = [
  'allow-scripts',
  // The viewer needs its own origin for its storage, its requests and the origin checks on messages.
  'allow-same-origin',
  'allow-forms',
  // Exports, and the print dialog.
  'allow-downloads',
  'allow-modals',
  // Links and sign-in open ordinary tabs.
  'allow-popups',
  'allow-popups-to-escape-sandbox',
].join(' ');

/** A frame with a custom background is hidden until it has applied it, or for this long if it never connects. */
const hiddenMs = 3000;

/** In pixels. Few pages of a report are taller. */
const minFrameHeight = 16_384;
/** No event fires when the portal's layout moves the frame, so the view is also polled this often. */
const pollMs = 250;

/**
 * The iframe, in a box that is as tall as the frame's page.
 *
 * Chromium gives a click to the portal if it comes while a cross-site frame that is taller than the
 * window is being resized. So the iframe has height to spare, and it is the box that grows and shrinks.
 */
export class FrameBox {
  readonly frame = document.createElement('iframe');
  readonly box = document.createElement('div');
  readonly panes: Panes;
  #frameHeight = 0;
  #watch?: AbortController;
  #hiding?: Animation;

  constructor(private readonly host: HTMLElement) {
    this.panes = new Panes(host, this.box);
    this.frame.name = portalPrefix + location.origin;
    this.frame.allow = 'clipboard-write';
    this.frame.referrerPolicy = 'no-referrer';
  }

  /** Until the viewer connects, the box has a fixed height and the frame scrolls inside it. */
  load(address: string, { isTile, hasColours }: { isTile: boolean; hasColours: boolean }): void {
    const { frame, box } = this;
    // Loading a frame as it is inserted adds nothing to the portal's history.
    this.unload();
    // A tile's link may lead to another page of the portal.
    frame.setAttribute(
      'sandbox',
      sandbox + (isTile ? ' allow-top-navigation-by-user-activation' : ''),
    );
    box.style.cssText = `overflow:clip;height:var(--vulshare-height,${isTile ? 13 : 40}rem)`;
    frame.style.cssText = `display:block;width:100%;height:100%;border:0;${frameStyle}`;
    frame.src = address;
    box.append(frame);
    if (hasColours) this.#hiding = frame.animate({ opacity: [0, 0] }, hiddenMs);
  }

  unload(): void {
    this.#watch?.abort();
    this.#hiding?.cancel();
    this.#frameHeight = 0;
    this.frame.remove();
  }

  /** `shift` is how far the reader's place has moved down the page. */
  fit(height: number, shift = 0): void {
    this.panes.shiftBy(shift, () => (this.box.style.height = `${height}px`));
    this.makeRoom(height);
    this.#hiding?.cancel();
  }

  /** Makes the iframe taller than its page, with enough to spare that it is seldom resized. */
  makeRoom(height: number): void {
    if (this.#frameHeight > height) return;
    this.#frameHeight = Math.max(minFrameHeight, 2 * height);
    this.frame.style.height = `${this.#frameHeight}px`;
  }

  /** Calls `onView` with the part of the frame that the reader can see, at once and whenever it changes. */
  watch(onView: (view: View) => void): void {
    this.#watch?.abort();
    const { signal } = (this.#watch = new AbortController());
    let lastView = '';
    const measure = (): void => {
      const view = this.panes.view();
      if (JSON.stringify(view) !== lastView) onView(view);
      lastView = JSON.stringify(view);
    };
    // A pane's scroll events don't leave its shadow root.
    const roots = ancestorsOf(this.host).map((ancestor) => ancestor.getRootNode());
    for (const root of new Set([document, ...roots]))
      root.addEventListener('scroll', measure, { capture: true, passive: true, signal });
    addEventListener('resize', measure, { signal });
    const timer = setInterval(() => {
      if (!document.hidden) measure();
    }, pollMs);
    signal.addEventListener('abort', () => clearInterval(timer));
    measure();
  }
}
