// Which part of an element the reader can see, through every pane that scrolls it, and how to show another part.
import type { View } from '../lib/app/frame/protocol.ts';

/** In the window's coordinates. */
interface Band {
  top: number;
  bottom: number;
}

/** A bar may float up to this many pixels from the edge. */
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

/** As the page is drawn, which is through slots and shadow roots. */
function parentOf(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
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

/** From the innermost to the window. What is positioned outside a pane, as a dialog is, does not scroll with it. */
function panesOf(element: Element): Element[] {
  const panes: Element[] = [];
  let inner = 'static';
  for (const ancestor of ancestorsOf(element)) {
    const { position, transform } = getComputedStyle(ancestor);
    const isEscaped = inner === 'fixed' || (inner === 'absolute' && position === 'static');
    if (isEscaped && transform === 'none') continue;
    inner = position;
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
    // Twice, because a header shows what it covers only once the frame is under it.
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

  /** Runs `resize`, after which the view is this much further down the frame. */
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

  /** Takes off the bars that lie over the frame at either end, such as a sticky header. */
  #uncovered({ top, bottom }: Band): Band {
    const box = this.box.getBoundingClientRect();
    const ancestors = ancestorsOf(this.box);
    const barAt = (y: number): DOMRect | undefined => {
      if (y < box.top || y > box.bottom) return undefined;
      const bar = elementAt(box.left + box.width / 2, y, ancestors)?.getBoundingClientRect();
      // Anything taller is a dialog or its backdrop, which will go.
      return bar && bar.height < (bottom - top) / 2 ? bar : undefined;
    };
    for (
      let y = Math.max(top, box.top), bar;
      (bar = barAt(y + 1) ?? barAt(y + barGap)) && bar.bottom > y;
    )
      top = y = bar.bottom;
    for (
      let y = Math.min(bottom, box.bottom), bar;
      (bar = barAt(y - 1) ?? barAt(y - barGap)) && bar.top < y;
    )
      bottom = y = bar.top;
    return { top, bottom };
  }
}

/** What is drawn at a point, unless it is the frame or something that holds the frame. */
function elementAt(x: number, y: number, ancestors: Element[]): Element | undefined {
  // A root names only its own elements, so each shadow root round the element is asked too.
  const roots = [document, ...ancestors.slice(1).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const hits = roots.flatMap((root) => root.elementFromPoint(x, y) ?? []);
  return hits.find((hit) => !ancestors.includes(hit));
}
