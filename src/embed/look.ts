// Reads the theme, the language, the colours and the font that the portal has given the element.
import type { Look } from '../lib/app/frame/protocol.ts';

/**
 * The three `--vulshare-*` properties are applied to the iframe element itself. The browser then resolves any colour
 * syntax, such as `var()` or `light-dark()`, and `transitionend` reports each change, whichever of the portal's rules
 * caused it.
 */
export const frameStyle =
  'color:var(--vulshare-accent);background-color:var(--vulshare-background);font-family:var(--vulshare-font);' +
  // This is only a way to read `Canvas`, the background of a page that sets none.
  'text-decoration-color:Canvas;' +
  'transition:1ms;transition-property:color,background-color,font-family,text-decoration-color;transition-behavior:allow-discrete';

const channelsOf = (colour: string): number[] =>
  /^rgba?\((.*)\)/.exec(colour)?.[1]?.split(',').map(Number) ?? [];

/** The frame needs an opaque colour to work out contrast, so a translucent one is blended over the ancestors'. */
function backgroundOf(element: Element, behind: Element | null, canvas: string): string {
  const colour = getComputedStyle(element).backgroundColor;
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(colour);
  if (alpha === 1) return colour;
  const under = behind ? backgroundOf(behind, behind.parentElement, canvas) : canvas;
  const below = channelsOf(under);
  if (below.length < 3) return under;
  return `rgb(${[red, green, blue].map((top, at) => top * alpha + (below[at] ?? 0) * (1 - alpha))})`;
}

export function lookOf(host: HTMLElement, frame: HTMLElement): Look {
  const frameStyles = getComputedStyle(frame);
  const given = (name: string): string | null =>
    getComputedStyle(host).getPropertyValue(`--vulshare-${name}`).trim() || null;
  // An invalid colour is sent as it was written, so that the frame can quote it in its warning.
  const colour = (name: string, computed: () => string): string | null => {
    const text = given(name);
    return text && CSS.supports('color', text) ? computed() : text;
  };
  return {
    theme: host.getAttribute('theme'),
    lang: host.lang || null,
    accent: colour('accent', () => frameStyles.color),
    background: colour('background', () =>
      backgroundOf(frame, host, frameStyles.textDecorationColor),
    ),
    font: given('font'),
  };
}
