import type { Look } from '../lib/app/frame/protocol.ts';

/**
 * The iframe wears the three properties itself. The browser so works out any way of writing a colour,
 * and a transition tells of each change, whichever rule of the portal's made it.
 */
export const frameStyle =
  'color:var(--vulshare-accent);background-color:var(--vulshare-background);font-family:var(--vulshare-font);' +
  // Only to learn the colour of a page that sets none.
  'text-decoration-color:Canvas;' +
  'transition:1ms;transition-property:color,background-color,font-family,text-decoration-color;transition-behavior:allow-discrete';

const channelsOf = (colour: string): number[] =>
  /^rgba?\((.*)\)/.exec(colour)?.[1]?.split(',').map(Number) ?? [];

/** The frame must know what its text stands on, so a colour that lets others through is laid over them. */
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
  const worn = getComputedStyle(frame);
  const given = (name: string): string | null =>
    getComputedStyle(host).getPropertyValue(`--vulshare-${name}`).trim() || null;
  // What is no colour goes as it was written, for the frame to name in its warning.
  const colour = (name: string, computed: () => string): string | null => {
    const text = given(name);
    return text && CSS.supports('color', text) ? computed() : text;
  };
  return {
    theme: host.getAttribute('theme'),
    lang: host.lang || null,
    accent: colour('accent', () => worn.color),
    background: colour('background', () => backgroundOf(frame, host, worn.textDecorationColor)),
    font: given('font'),
  };
}
