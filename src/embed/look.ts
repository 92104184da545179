import type { Look } from '../lib/app/frame/protocol.ts';

/**
 * The iframe wears the three properties itself. The browser so works out any way of writing a colour,
 * and a transition tells of each change, whichever rule of the portal's made it.
 */
export const frameStyle =
  'color:var(--vulshare-accent);background-color:var(--vulshare-background);font-family:var(--vulshare-font);' +
  'transition:1ms;transition-property:color,background-color,font-family;transition-behavior:allow-discrete';

/** The frame must know what its text stands on, so `transparent` becomes the nearest colour behind. */
function backgroundOf(element: Element, behind: Element | null): string {
  const { backgroundColor } = getComputedStyle(element);
  return behind && backgroundColor === 'rgba(0, 0, 0, 0)'
    ? backgroundOf(behind, behind.parentElement)
    : backgroundColor;
}

export function lookOf(host: HTMLElement, frame: HTMLElement): Look {
  const given = (name: string): string | null =>
    getComputedStyle(host).getPropertyValue(`--vulshare-${name}`).trim() || null;
  // What is no colour goes as it was written, for the frame to name in its warning.
  const colour = (name: string, computed: string): string | null => {
    const text = given(name);
    return text && CSS.supports('color', text) ? computed : text;
  };
  return {
    theme: host.getAttribute('theme'),
    lang: host.lang || null,
    accent: colour('accent', getComputedStyle(frame).color),
    background: colour('background', backgroundOf(frame, host)),
    font: given('font'),
  };
}
