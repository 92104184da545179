// Measures which part of the frame the reader can see, and scrolls to show another part. A "pane" is any scroll
// container round the element, the window included.
import type { View } from '../lib/app/frame/protocol.ts';

/** A vertical range, in the window's coordinates. */
interface Band {
  top: number;
  bottom: number;
}

/** A sticky bar is detected even if it floats this many pixels from the pane's edge. */
const barGap = 32;

const pixels = (length: string): number => (length.endsWith('px') ? parseFloat(length) : 0);
const windowPane = (): Element => document.scrollingElement ?? document.documentElement;

/** A portal may zoom or transform an element, so that its pixels are not the window's. */
function scaleOf(element: Element): number {
  if (element === windowPane() || !(element instanceof HTMLElement)) return 1;
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  // `offsetWidth` is rounded.
  return Math.abs(scale - 1) > 0.01 ? scale : 1;
}

const scroll = (pane: Element, distance: number): void =>
  pane.scrollBy({ top: distance / scaleOf(pane), behavior: 'instant' });

/** The parent in the rendered tree, which passes through slots and shadow roots. */
function parentOf(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

export function ancestorsOf(element: Element): Element[] {
  const parent = parentOf(element);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isPane(element: Element): boolean {
  const { documentElement: root, body } = document;
  // The root's overflow is the window's. So is the body's, unless the root has its own.
  if (element === root || (element === body && getComputedStyle(root).overflowY === 'visible'))
    return false;
  const { overflowY } = getComputedStyle(element);
  return /auto|scroll|hidden/.test(overflowY) && element.scrollHeight > element.clientHeight + 1;
}

/**
 * The panes that scroll an element, from the innermost to the window. A fixed or absolute element, such as a dialog,
 * may escape a pane that it is inside.
 */
function panesOf(element: Element): Element[] {
  const panes: Element[] = [];
  let innerPosition = 'static';
  for (const ancestor of ancestorsOf(element)) {
    const { position, transform } = getComputedStyle(ancestor);
    const isEscaped =
      innerPosition === 'fixed' || (innerPosition === 'absolute' && position === 'static');
    if (isEscaped && transform === 'none') continue;
    innerPosition = position;
    if (isPane(ancestor)) panes.push(ancestor);
  }
  return [...panes, windowPane()];
}

export class Panes {
  constructor(
    private readonly host: HTMLElement,
    /** The box that shows the frame's page. */
    private readonly box: HTMLElement,
  ) {}

  /** In the frame's own coordinates. It may begin above the frame, and end below it. */
  view(): View {
    const bands = panesOf(this.box).map((pane) => this.#bandOf(pane));
    const { top, bottom } = this.#uncovered({
      top: Math.max(...bands.map((band) => band.top)),
      bottom: Math.min(...bands.map((band) => band.bottom)),
    });
    const room = Math.min(...bands.map((band) => band.bottom - band.top));
    const [origin, scale] = [this.box.getBoundingClientRect().top, this.#scale];
    return {
      top: Math.round((top - origin) / scale),
      bottom: Math.round((bottom - origin) / scale),
      room: Math.round(room / scale),
    };
  }

  /** Scrolls no further than it takes to show this part of the frame, or as much as fits from its top. */
  reveal(top: number, bottom: number): void {
    const panes = panesOf(this.box);
    // Each pane is scrolled twice, because a sticky header is detected only once the frame is under it.
    for (const pane of [...panes, ...panes]) {
      const band = this.#uncovered(this.#bandOf(pane));
      const origin = this.box.getBoundingClientRect().top;
      const [toTop, toBottom] = [
        origin + top * this.#scale - band.top,
        origin + bottom * this.#scale - band.bottom,
      ];
      scroll(pane, Math.min(toTop, Math.max(0, toBottom)));
    }
  }

  /** Runs `resize`, and then scrolls so that the view is `distance` further down the frame than before. */
  shiftBy(distance: number, resize: () => void): void {
    const goal = this.box.getBoundingClientRect().top - distance * this.#scale;
    resize();
    if (distance === 0) return;
    for (const pane of panesOf(this.box)) scroll(pane, this.box.getBoundingClientRect().top - goal);
  }

  get #scale(): number {
    return scaleOf(this.box);
  }

  /** What a pane shows, less its `scroll-padding` and the element's `scroll-margin`. */
  #bandOf(pane: Element): Band {
    const isWindow = pane === windowPane();
    const scale = scaleOf(pane);
    const top = isWindow ? 0 : pane.getBoundingClientRect().top + pane.clientTop * scale;
    const height = isWindow ? Math.min(innerHeight, pane.clientHeight) : pane.clientHeight * scale;
    const padding = getComputedStyle(isWindow ? document.documentElement : pane);
    const margin = getComputedStyle(this.host);
    const inset = (side: 'Top' | 'Bottom'): number =>
      pixels(padding[`scrollPadding${side}`]) * scale +
      pixels(margin[`scrollMargin${side}`]) * this.#scale;
    return { top: top + inset('Top'), bottom: top + height - inset('Bottom') };
  }

  /** Narrows a band to leave out the bars that cover the frame at either end, such as a sticky header. */
  #uncovered({ top, bottom }: Band): Band {
    const box = this.box.getBoundingClientRect();
    const ancestors = ancestorsOf(this.box);
    const barAt = (y: number): DOMRect | undefined => {
      if (y < box.top || y > box.bottom) return undefined;
      const bar = elementAt(box.left + box.width / 2, y, ancestors)?.getBoundingClientRect();
      // Anything taller than half the band is a dialog or its backdrop, which will soon close.
      return bar && bar.height < (bottom - top) / 2 ? bar : undefined;
    };
    // Bars may be stacked, so step past one at a time: down from the top, and then up from the bottom.
    for (let y = Math.max(top, box.top); ; y = top) {
      const bar = barAt(y + 1) ?? barAt(y + barGap);
      if (!bar || bar.bottom <= y) break;
      top = bar.bottom;
    }
    for (let y = Math.min(bottom, box.bottom); ; y = bottom) {
      const bar = barAt(y - 1) ?? barAt(y - barGap);
      if (!bar || bar.top >= y) break;
      bottom = bar.top;
    }
    return { top, bottom };
  }
}

/** The topmost element at a point, unless that is the frame or one of its ancestors. */
function elementAt(x: number, y: number, ancestors: Element[]): Element | undefined {
  // `elementFromPoint` does not look inside shadow roots, so each shadow root round the element is asked too.
  const roots = [document, ...ancestors.slice(1).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const hits = roots.flatMap((root) => root.elementFromPoint(x, y) ?? []);
  return hits.find((hit) => !ancestors.includes(hit));
}
