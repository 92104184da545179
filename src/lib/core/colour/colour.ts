/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const black: Rgb = [0, 0, 0];
export const white: Rgb = [255, 255, 255];

/**
 * WCAG's relative luminance. Its linear range, `c / 255 / 12.92` up to 0.04045, is given here in whole channel values.
 */
function luminance([red, green, blue]: Rgb): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Mixes two colours. A `fraction` of 0 gives `from`, and 1 gives `to`. */
export function mix(from: Rgb, to: Rgb, fraction: number): Rgb {
  const channel = (index: 0 | 1 | 2): number =>
    Math.round(from[index] + (to[index] - from[index]) * fraction);
  return [channel(0), channel(1), channel(2)];
}

/** A colour moved towards another just far enough to pass a test, or else all the way. */
export function nudge(from: Rgb, to: Rgb, passes: (colour: Rgb) => boolean): Rgb {
  const steps = Array.from({ length: 50 }, (_, step) => mix(from, to, step / 50));
  return steps.find(passes) ?? to;
}

export const isDark = (colour: Rgb): boolean => contrast(colour, white) > contrast(colour, black);

export const cssOf = (colour: Rgb): string => `rgb(${colour.join(', ')})`;
